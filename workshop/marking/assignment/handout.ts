// The repository of an assignment. Each commit is made from plain files, so no object of the
// course's history can come along.

import { Exercise } from '../../course/course';
import { Refusal } from '../../shared/refusal';
import { lines } from '../../shared/text';
import { commitTree, treeOf } from '../../branches/git/commits';
import { assignmentOf, courseAt, lastHandout, stateAt } from '../../branches/update/edition';
import { Git } from '../../branches/git/git';
import { joinBlobs } from '../../branches/update/merge-text';
import { routeAt } from '../../branches/work/route';
import { checkOut } from '../../branches/work/switching';
import { mergeInto } from '../../branches/update/three-way';
import { editedTree, entriesAt } from '../../branches/git/trees';

export interface Handout {
  readonly commit: string;
  /** The commit of the course that it was made from. */
  readonly course?: string;
  readonly exercises: readonly Exercise[];
  readonly route: readonly Exercise[];
  /** The exercises whose answers it holds. */
  readonly given: readonly Exercise[];
}

/** The last assignment that was made here, as it was before any commit of the instructor's own. */
export function earlierHandout(git: Git): Handout | undefined {
  const commit = git.commitOf('HEAD') && lastHandout(git, 'HEAD', '--no-merges');
  if (!commit) return undefined;
  const [course, files] = [courseAt(git, commit), entriesAt(git, commit)];
  return {
    commit,
    course: stateAt(git, commit)?.course,
    exercises: course.exercises,
    route: routeAt(git, commit, course),
    given: course.exercises.filter(({ solution }) => files.has(solution)),
  };
}

/** Commits `tree` as the assignment of a `course` commit. False if there is nothing new in it. */
export function commitHandout(git: Git, tree: string, course: string, earlier?: Handout): boolean {
  const commit = (subject: string, tree: string, parents: readonly string[]): string =>
    commitTree(git, tree, parents, `${subject}\n\n${assignmentOf(course)}`);
  if (!earlier) {
    git.run(['update-ref', 'HEAD', commit('Add the assignment', tree, [])]);
    git.run(['reset', '--quiet', '--hard']);
    return true;
  }
  const head = git.commitOf('HEAD');
  if (tree === treeOf(git, earlier.commit) && lastHandout(git, 'HEAD') === head) return false;
  const mended = commit('Mend the assignment', tree, [earlier.commit]);
  const next =
    head === earlier.commit
      ? mended
      : commit('Join the mend to your changes', joined(git, earlier, tree), ['HEAD', mended]);
  checkOut(git, 'assignment', next, () => git.run(['merge', '--quiet', '--ff-only', next]));
  return true;
}

/** An instructor may have added a deadline to the README, say. */
function joined(git: Git, earlier: Handout, tree: string): string {
  const { edits, displaced } = mergeInto(entriesAt(git, 'HEAD'), {
    before: entriesAt(git, earlier.commit),
    after: entriesAt(git, tree),
    sources: new Set(),
    join: (path, blobs) => joinBlobs(git, path, blobs),
  });
  if (displaced.size === 0) return editedTree(git, 'HEAD', edits);
  throw new Refusal(
    lines(
      'Nothing has changed, because your own commits in the assignment collide with the mend in:',
      ...[...displaced.keys()].map((path) => `  ${path}`),
      `Take yours back there (git restore --source=${earlier.commit.slice(0, 10)} FILE), commit, and try again.`,
    ),
  );
}
