// Finds the instructor's newest course.

import { Refusal } from '../../shared/refusal';
import { inTemporaryFolder } from '../../shared/temporary';
import { Git } from '../git/git';

export interface Upstream {
  /** Such as `origin/main`. */
  readonly name: string;
  readonly commit: string;
  /** Where the remote is. Undefined for a branch or commit of this folder. */
  readonly url?: string;
  /** Whether the remote was out of reach, so that this is what an earlier fetch brought. */
  readonly isOffline: boolean;
}

/** The course at `ref`, or else at the remote's main. A remote's branch is fetched first. */
export function findUpstream(git: Git, ref?: string): Upstream {
  const remotes = remotesOf(git);
  const name = ref ?? usualName(git, remotes);
  const remote = remotes.find((remote) => name.startsWith(`${remote}/`));
  const branch = remote && name.slice(remote.length + 1);
  const isBranch = branch && git.ask(['check-ref-format', `refs/heads/${branch}`]) !== undefined;
  const trouble = isBranch && branch !== 'HEAD' ? fetchBranch(git, remote, branch) : undefined;
  const commit = git.commitOf(name);
  if (remote && trouble && (ref === undefined || !commit))
    throw new Refusal(
      lackOfBranch(git, remote, name) ??
        `${name} could not be fetched, so nothing has changed.\n${trouble}`,
    );
  if (!commit)
    throw new Refusal(
      `There is no branch or commit "${name}" here. "git branch --all" lists them.`,
    );
  if (git.fileAt(commit, 'exercises/course.json') === undefined)
    throw new Refusal(`${name} holds no course: it has no exercises/course.json.`);
  return { name, commit, url: remote && urlOf(git, remote), isOffline: trouble !== undefined };
}

/** The commands that point `update` at the instructor's repository. */
export function namingTheSource(git: Git): string {
  const verb = remotesOf(git).includes('upstream') ? 'set-url' : 'add';
  return `  git remote ${verb} upstream URL\n  npm run kata update`;
}

/** In a fork, the instructor's repository is `upstream` by custom. */
function usualName(git: Git, remotes: readonly string[]): string {
  const remote = ['upstream', 'origin'].find((name) => remotes.includes(name)) ?? remotes.at(0);
  if (remote) return `${remote}/main`;
  if (git.commitOf('refs/heads/main')) return 'main';
  throw new Refusal(
    `This folder does not know where the course came from. Name your instructor's repository:\n${namingTheSource(git)}`,
  );
}

/** Returns what went wrong. The refspec is spelt out because a clone of one branch fetches no other. */
function fetchBranch(git: Git, remote: string, branch: string): string | undefined {
  const refspec = `+refs/heads/${branch}:refs/remotes/${remote}/${branch}`;
  try {
    fetchWithAnyHash(git, remote, refspec);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/**
 * Git will not fetch between SHA-1 and SHA-256, and a folder from a ZIP may have become a repository
 * of the other kind than its course. Then the history is exported and imported. That gives the same
 * new hashes each time, so a later course still descends from an earlier one.
 */
function fetchWithAnyHash(git: Git, remote: string, refspec: string): void {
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

/** What to say if the remote answers, and has no such branch. */
function lackOfBranch(git: Git, remote: string, name: string): string | undefined {
  const branch = name.slice(remote.length + 1);
  const refs = git.ask(['ls-remote', '--symref', '--', remote, 'HEAD', `refs/heads/${branch}`]);
  if (refs === undefined || refs.includes(`\trefs/heads/${branch}`)) return undefined;
  const usual = /^ref: refs\/heads\/(\S+)\tHEAD\n\w+\tHEAD$/m.exec(refs)?.[1];
  return [
    `${remote} (${urlOf(git, remote)}) has no branch ${branch}, so nothing was compared.`,
    `If that is your own copy, name your instructor's repository:\n${namingTheSource(git)}`,
    `If it is your instructor's, name the branch:\n  npm run kata update ${remote}/${usual ?? 'BRANCH'}`,
  ].join('\n');
}

function remotesOf(git: Git): string[] {
  return git.run(['remote']).split('\n').filter(Boolean);
}

/** Less any password or token, since the screen may be the room's. */
function urlOf(git: Git, remote: string): string {
  return git.run(['remote', 'get-url', '--', remote]).replace(/\/\/[^/]*@/, '//');
}
