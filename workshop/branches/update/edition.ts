// Finds the solved course that branches are derived from, even in a clone that has no main.

import { Course, readCourse } from '../../course/course';
import { notInAssignment, parseState, State, STATE_FILE } from '../../course/state';
import { Refusal } from '../../shared/refusal';
import { Foundation, textsAt } from '../git/commits';
import { Git, remembering, TOOL } from '../git/git';
import { allToolCommits, toolCommits } from '../git/history';
import { editedTree, entriesAt, Entry } from '../git/trees';

/** The course as one commit of main has it. */
export interface Edition extends Foundation {
  readonly commit: string;
  /** The same, if this clone has that commit. */
  readonly parent?: string;
  readonly course: Course;
  /** The text of the files in `src/` and `exercises/`. */
  readonly files: ReadonlyMap<string, string>;
}

/** The last line of the message of every commit that is derived from `course`, and of no other. */
export function derivedFrom(course: string): string {
  return `Derived-From: ${course}`;
}

/** The last line of the message of each commit that `assignment` makes. */
export function assignmentOf(course: string): string {
  return `Assignment-Of: ${course}`;
}

/** The newest commit that `assignment` made, in the history of `name`. */
export function lastHandout(git: Git, name: string, ...more: string[]): string | undefined {
  const filters = [`--committer=${TOOL.email}`, `--grep=^${assignmentOf('')}`, ...more];
  return git.run(['rev-list', '-1', '--topo-order', ...filters, name, '--']) || undefined;
}

export const stateAt = remembering((git, commit): State | undefined => {
  const text = git.fileAt(commit, STATE_FILE);
  return text === undefined ? undefined : parseState(text);
});

/** On main, HEAD. On a participant's branch, the course that it came from, or main if that is newer. */
export function currentEdition(git: Git): Edition {
  const state = stateAt(git, 'HEAD');
  if (!state) return editionAt(git, 'HEAD');
  const main = git.commitOf('refs/heads/main');
  const isNewer = main && git.isAncestor(state.course, main);
  return editionAt(git, isNewer && !stateAt(git, main) ? main : 'HEAD');
}

/** The course that a commit holds, or that it was derived from. */
export function editionAt(git: Git, name: string): Edition {
  const state = stateAt(git, name);
  if (state?.assignment) throw notInAssignment('The solved course, which this needs,');
  const parent = git.commitOf(state?.course ?? name);
  if (parent) return { commit: parent, parent, date: dateOf(git, parent), ...read(git, parent) };
  if (!state) throw new Refusal(`There is no commit "${name}" here.`);
  const base = baseOf(git, name) ?? name;
  return { commit: state.course, date: dateOf(git, base), ...read(git, solved(git, base)) };
}

/** The derived commit that a participant's work stands on. */
export function baseOf(git: Git, name: string): string | undefined {
  const state = stateAt(git, name);
  if (!state) return undefined;
  const derived = allToolCommits(git, name)
    .filter(({ message }) => message.includes(derivedFrom(state.course)))
    .map(({ hash }) => hash);
  // An update or another route merges its base in, though that may be in the history already.
  const bases = toolCommits(git, name).map(({ hash, parents }) => parents.at(1) ?? hash);
  return bases.find((commit) => derived.includes(commit)) ?? derived.at(0);
}

/** The exercises that a commit has, solved or not. */
export function courseAt(git: Git, commit: string): Course {
  return read(git, commit).course;
}

/** A derived commit carries every model answer, so the course's tree can be put together again. */
function solved(git: Git, derived: string): string {
  const edits = new Map<string, Entry | undefined>([[STATE_FILE, undefined]]);
  for (const { source, solution } of courseAt(git, derived).exercises) {
    const answer = entriesAt(git, derived).get(solution);
    edits.set(source, answer && { ...answer, mode: '100644' }).set(solution, undefined);
  }
  return editedTree(git, derived, edits);
}

const dateOf = remembering((git, commit) => git.run(['log', '-1', '--format=%ct', commit, '--']));

const read = remembering((git, tree): Pick<Edition, 'tree' | 'files' | 'course'> => {
  const files = textsAt(git, tree, /^(src|exercises)\//);
  return { tree, files, course: readCourse([...files.keys()], (path) => files.get(path)) };
});
