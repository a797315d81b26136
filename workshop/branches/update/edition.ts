// Finds the solved course that branches are derived from, even in a clone that has no main.

import { Course, readCourse } from '../../course/course';
import { notInAssignment, parseState, State, STATE_FILE } from '../../course/state';
import { Refusal } from '../../shared/refusal';
import { Changes, dateOf, filesAt, Foundation, treeOf, writeCommits } from '../git/commits';
import { Git, TOOL } from '../git/git';
import { toolCommits } from '../git/history';

/** The course as one commit of main has it. `parent` is that commit, if this clone has it. */
export interface Edition extends Foundation {
  readonly commit: string;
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

export function stateAt(git: Git, commit: string): State | undefined {
  const text = git.fileAt(commit, STATE_FILE);
  return text === undefined ? undefined : parseState(text);
}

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
  if (parent)
    return read(git, {
      commit: parent,
      parent,
      tree: treeOf(git, parent),
      date: dateOf(git, parent),
    });
  if (!state) throw new Refusal(`There is no commit "${name}" here.`);
  // A derived commit carries every model answer, so the course can be put together again.
  const base = baseOf(git, name) ?? name;
  const foundation = { tree: treeOf(git, base), date: dateOf(git, base) };
  const { course, files } = read(git, { ...foundation, commit: state.course });
  const changes: Changes = Object.fromEntries([
    [STATE_FILE, null],
    ...course.exercises.flatMap(({ source, solution }) => [
      [source, files.get(solution) ?? null],
      [solution, null],
    ]),
  ]);
  const [rebuilt] = writeCommits(git, foundation, [{ message: 'Rebuild the course', changes }]);
  return read(git, { ...foundation, tree: treeOf(git, rebuilt), commit: state.course });
}

/** The derived commit that a participant's work stands on. */
export function baseOf(git: Git, name: string): string | undefined {
  const state = stateAt(git, name);
  if (!state) return undefined;
  const filters = [`--committer=${TOOL.email}`, `--grep=${derivedFrom(state.course)}`];
  const derived = git.run(['rev-list', '--topo-order', ...filters, name, '--']).split('\n');
  if (derived.length === 1) return derived[0] || undefined;
  // An update or another route merges its base in, though that may be in the history already.
  const bases = toolCommits(git, name).map(({ hash, parents }) => parents.at(1) ?? hash);
  return bases.find((commit) => derived.includes(commit)) ?? derived[0];
}

/** The exercises that a commit has, solved or not. */
export function courseAt(git: Git, commit: string): Course {
  const files = filesAt(git, commit, ['exercises']);
  return readCourse([...files.keys()], (path) => files.get(path));
}

function read(git: Git, edition: Omit<Edition, 'course' | 'files'>): Edition {
  const files = filesAt(git, edition.tree, ['src', 'exercises']);
  return { ...edition, files, course: readCourse([...files.keys()], (path) => files.get(path)) };
}
