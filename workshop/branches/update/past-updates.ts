// What a branch's history says of its updates. A commit that migrated the work ends in a line that
// says so. The updates of version 0.1.0 migrated nothing, and lack that line.

import { readState, STATE_FILE } from '../../course/state';
import { Git } from '../git/git';
import { ToolCommit, toolCommits, withoutUndone } from '../git/history';
import { entriesAt, Files, filtered } from '../git/trees';
import { baseOf, stateAt } from './edition';

/** A copy that differs from a commit in more than this share of its files was not made from it. */
const MOST_CHANGED = 0.1;

export interface PastUpdate {
  /** The work as it was before. */
  readonly mine: string;
  /** The course that it merged in. */
  readonly base: string;
}

/** A participant's history holds their class's, so the two need different words. */
export function wordsFor({ root }: Git): Record<'update' | 'migrate' | 'mark', string> {
  return readState(root)
    ? { update: 'Update the course', migrate: 'Migrate your own specs', mark: 'Migrated: work' }
    : { update: 'Take in a release', migrate: 'Migrate the class', mark: 'Migrated: class' };
}

/** Newest first, less any that `undo` has taken back. */
export function updatesIn(git: Git, name = 'HEAD'): PastUpdate[] {
  return updatesAmong(changesIn(git, name));
}

export function unmigratedUpdates(git: Git): PastUpdate[] {
  const changes = changesIn(git, 'HEAD');
  const marked = changes.findIndex(({ message }) => message.includes(wordsFor(git).mark));
  return updatesAmong(marked < 0 ? changes : changes.slice(0, marked));
}

/** The newest commit that updated or migrated the branch. */
export function lastChange(git: Git): string | undefined {
  return changesIn(git, 'HEAD').at(0)?.hash;
}

/** The course before each update of the branch, newest first. */
export function pastCourses(git: Git): Files[] {
  return updatesIn(git).map((update) => courseBefore(git, update));
}

export function courseBefore(git: Git, { mine, base }: PastUpdate): Files {
  const state = stateAt(git, mine);
  if (!state || state.assignment) return entriesAt(git, commonBase(git, base, mine));
  if (git.commitOf(state.course)) return entriesAt(git, state.course);
  return withoutEarlyWork(git, baseOf(git, mine) ?? base, base);
}

/** The base of a folder from a ZIP may hold early work, so a file that the course lacks may be theirs. */
export function withoutEarlyWork(git: Git, base: string, course: string): Files {
  return filtered(entriesAt(git, base), (path) => entriesAt(git, course).has(path));
}

/**
 * The commit against which both `mine` and `theirs` have made their changes, though `mine` may have
 * lost its history: a class made by `init`, a template that a host has squashed, or a ZIP.
 */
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

function changesIn(git: Git, name: string): ToolCommit[] {
  const { update, migrate } = wordsFor(git);
  return toolCommits(git, name).filter(({ message }) =>
    [update, migrate].includes(message.split('\n')[0]),
  );
}

function updatesAmong(commits: readonly ToolCommit[]): PastUpdate[] {
  return commits.flatMap(({ parents: [mine, base] }) => (base ? { mine, base } : []));
}
