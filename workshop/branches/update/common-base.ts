// Finds the version that a copy of the course began from, though the copy may have lost its history:
// a class made by `init`, a template that a host has squashed, or a ZIP.

import { STATE_FILE } from '../../course/state';
import { Git } from '../git/git';
import { withoutUndone } from '../git/history';
import { updatesIn } from './past-updates';
import { entriesAt } from '../git/trees';

/** A copy that differs from a commit in more than this share of its files was not made from it. */
const MOST_CHANGED = 0.1;

/** The commit against which both `mine` and `theirs` have made their changes. */
export function commonBase(git: Git, theirs: string, mine = withoutUndone(git)): string {
  const shared = git.ask(['merge-base', mine, theirs]);
  const last = updatesIn(git, mine).at(0)?.base;
  if (shared && (!last || shared === theirs || git.isAncestor(last, shared))) return shared;
  const first = last ?? git.run(['rev-list', '--first-parent', '--max-parents=0', mine, '--']);
  return madeFrom(git, first, theirs) ?? first;
}

/** A copy's first commit may hold changes of its owner's, which are no part of the base. */
function madeFrom(git: Git, copy: string, theirs: string): string | undefined {
  const all = git.run(['rev-list', theirs, '--']).split('\n');
  // An assignment's state file names its version. Without one, a lone commit is taken for a
  // snapshot of a later version, however near it is.
  const state = git.fileAt(copy, STATE_FILE);
  const history = state ? all.filter((commit) => git.fileAt(commit, STATE_FILE) === state) : all;
  if (history.length < (state ? 1 : 2)) return undefined;
  const input = history.map((commit) => `${commit} ${copy}\n`).join('');
  const reports = git.run(['diff-tree', '--stdin', '--always', '-r', '--raw'], { input });
  const distances = reports.split(/\n(?!:)/).map((report) => report.split('\n').length - 1);
  const least = Math.min(...distances);
  const isNear = state || least <= entriesAt(git, copy).size * MOST_CHANGED;
  return isNear ? history[distances.lastIndexOf(least)] : undefined;
}
