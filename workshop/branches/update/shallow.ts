import { resolve } from 'node:path';
import { readIfThere, remove, writeWhole } from '../../shared/files';
import { Git } from '../git/git';

/**
 * Tells git that history goes on, wherever a shallow clone has gained the missing parents. Once the
 * stages have been published anew, a remote refuses a branch whose history ends at an old one.
 */
export function rejoinHistory(git: Git): void {
  const file = resolve(git.root, git.run(['rev-parse', '--git-path', 'shallow']));
  const ends = readIfThere(file)?.split('\n').filter(Boolean) ?? [];
  const left = ends.filter((commit) => !hasParents(git, commit));
  if (left.length === ends.length) return;
  if (left.length === 0) remove(file);
  else writeWhole(file, left.map((commit) => `${commit}\n`).join(''));
}

function hasParents(git: Git, commit: string): boolean {
  const [header] = (git.ask(['cat-file', 'commit', commit]) ?? '').split('\n\n');
  const parents = header.match(/(?<=^parent )\w+$/gm);
  return (
    parents !== null && git.ask(['rev-list', '--objects', '--quiet', ...parents]) !== undefined
  );
}
