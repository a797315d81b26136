import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadCourse } from '../../course/course';
import { STATE_FILE } from '../../course/state';
import { Refusal, unlessRefused } from '../../shared/refusal';
import { Git } from '../git/git';
import { gitFolder } from './notes';

/** Without its state file a participant's branch would pass for main, and their work for the answers. */
export function refuseIfStateIsLost(root: string): void {
  if (existsSync(join(root, STATE_FILE))) return;
  const remedy = remedyFor(root);
  if (!remedy) return;
  throw new Refusal(
    `${STATE_FILE} is missing. It marks this as your own branch, and the tool needs it.\n${remedy}`,
  );
}

/** Undefined if this really is the finished course. */
function remedyFor(root: string): string | undefined {
  const git = gitFolder(root) ? new Git(root) : undefined;
  const hasCopy = loadCourse(root).exercises.map(({ solution }) =>
    existsSync(join(root, solution)),
  );
  // A branch carries copies of the answers, and main does not. Nor may an assignment, but git knows.
  const command = git && (hasCopy.includes(true) || isTracked(git)) && restoringCommand(git);
  if (command) return `To bring it back: ${command}`;
  return hasCopy.includes(true) && !hasCopy.includes(false)
    ? 'Copy it from the ZIP that this folder came from.'
    : undefined;
}

function isTracked(git: Git): boolean {
  return Boolean(unlessRefused(() => git.run(['ls-files', '--with-tree=HEAD', '--', STATE_FILE])));
}

function restoringCommand(git: Git): string | undefined {
  if (git.fileAt('', STATE_FILE) !== undefined) return `git restore ${STATE_FILE}`;
  const lastChange = git.ask(['rev-list', '-1', '--abbrev-commit', 'HEAD', '--', STATE_FILE]);
  const source = ['HEAD', ...(lastChange ? [`${lastChange}~1`] : [])].find(
    (commit) => git.fileAt(commit, STATE_FILE) !== undefined,
  );
  return source && `git restore --source=${source} --staged --worktree ${STATE_FILE}`;
}
