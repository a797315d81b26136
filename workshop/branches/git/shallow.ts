// A shallow clone lists in one file the commits at which its history ends.

import { appendFileSync, existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { readIfThere, remove, writeWhole } from '../../shared/files';
import { Git } from './git';

/** Gives a shallow clone the commit that a full one derives, and tells git that history ends there. */
export function withAbsentParent(git: Git, orphan: string, parent: string): string {
  const file = shallowFile(git);
  if (!existsSync(file)) return orphan;
  const input = String(git.bytes(['cat-file', 'commit', orphan])).replace(
    '\n',
    `\nparent ${parent}\n`,
  );
  const commit = git.run(['hash-object', '-w', '-t', 'commit', '--stdin'], { input });
  if (git.ask(['rev-list', '-1', commit]) === undefined) appendFileSync(file, `${commit}\n`);
  return commit;
}

/**
 * Tells git that history goes on, wherever a shallow clone has gained the missing parents. Once the
 * stages have been published anew, a remote refuses a branch whose history ends at an old one.
 */
export function rejoinHistory(git: Git): void {
  const file = shallowFile(git);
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

function shallowFile(git: Git): string {
  return resolve(git.root, git.run(['rev-parse', '--git-path', 'shallow']));
}
