import { inTemporaryFolder } from '../../shared/temporary';
import { Git } from '../git/git';

/**
 * Git will not fetch between SHA-1 and SHA-256, and a folder from a ZIP may have become a repository
 * of the other kind than its course. Then the history is exported and imported. That gives the same
 * new hashes each time, so a later course still descends from an earlier one.
 */
export function fetchWithAnyHash(git: Git, remote: string, refspec: string): void {
  try {
    git.run(['fetch', '--quiet', '--no-tags', '--', remote, refspec]);
  } catch (error) {
    if (!(error instanceof Error && /sha256/.test(error.message))) throw error;
    const isSha1 = git.run(['rev-parse', '--show-object-format']) === 'sha1';
    const url = git.run(['remote', 'get-url', '--', remote]);
    inTemporaryFolder((GIT_DIR) => {
      const env = { GIT_DIR, GIT_DEFAULT_HASH: isSha1 ? 'sha256' : 'sha1' };
      git.run(['init', '--quiet', '--bare'], { env });
      git.run(['fetch', '--quiet', '--no-tags', '--', url, refspec], { env });
      const input = git.bytes(['fast-export', '--all', '--reencode=no'], { env });
      git.run(['fast-import', '--quiet', '--force'], { input });
    });
  }
}
