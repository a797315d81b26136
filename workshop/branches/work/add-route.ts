// Adds another route to a participant's branch. What they wrote stays, with its commits.

import { Course, earlierInTrack, Exercise } from '../../course/course';
import { findRoute } from '../../course/names';
import { STATE_FILE } from '../../course/state';
import { Backup, currentWork, Work } from '../backups/backups';
import { commitTree } from '../git/commits';
import { deriveRoute } from '../stages/derive';
import { baseOf, editionAt, stateAt } from '../update/edition';
import { Git } from '../git/git';
import { isAnswer, lastRoute, routeAt, routeMessage } from './route';
import { transact } from '../backups/transaction';
import { changedPaths, editedTree, entriesAt } from '../git/trees';
import { refuseIfUnfinished } from '../git/unfinished';

/** The exercises off a route that are not green. */
export interface Unfinished {
  /** Those that the route cannot do without. They get the model answer. */
  readonly needed: readonly Exercise[];
  /** The rest stay as they are, and come after it. */
  readonly later: readonly Exercise[];
}

export interface AddedRoute extends Unfinished {
  readonly route: readonly Exercise[];
  /** With nothing begun there was nothing to add to, and the route is as in a fresh clone. */
  readonly isFresh: boolean;
  readonly backup: Backup;
}

/** Runs the specs, to find which of the `others` are unfinished. */
export type Survey = (
  route: readonly Exercise[],
  others: readonly Exercise[],
) => Promise<Unfinished>;

/** Undefined if the branch is on that route already. */
export async function addRoute(
  git: Git,
  words: readonly string[],
  survey: Survey,
): Promise<AddedRoute | undefined> {
  if (words.length === 0 || stateAt(git, 'HEAD')?.assignment) return undefined;
  const edition = editionAt(git, 'HEAD');
  const { course } = edition;
  const route = findRoute(course, words);
  const old = routeAt(git, 'HEAD', course);
  if (idsOf(route).join() === (lastRoute(git)?.route ?? idsOf(old)).join()) return undefined;
  refuseIfUnfinished(git);

  const work = currentWork(git);
  const files = entriesAt(git, work.files);
  const others = course.exercises.filter((one) => !route.includes(one) && !isAnswer(files, one));
  const isFresh = !hasBegun(git, course, work);
  const { needed, later } = isFresh ? { needed: others, later: [] } : await survey(route, others);
  const theirs = [...route, ...(isFresh ? [] : old)].filter((one) => !needed.includes(one));
  const base = await deriveRoute(git, edition, theirs);
  const order = isFresh ? course.exercises : orderOf(course, route, theirs, later);

  const given = entriesAt(git, base);
  const moved = (tree: string): string => {
    const entries = entriesAt(git, tree);
    const starters = route.filter((one) => !old.includes(one) && isAnswer(entries, one));
    const paths = [STATE_FILE, ...[...starters, ...needed].map(({ source }) => source)];
    return editedTree(git, tree, new Map(paths.map((path) => [path, given.get(path)])));
  };
  const message = routeMessage({ route: idsOf(route), order: idsOf(order) });
  const { backup } = transact(git, `start ${words.join(' ')}`, () => {
    const from = currentWork(git);
    const head = commitTree(git, moved(from.head), [from.head, base], message);
    return { from, to: { head, index: moved(from.index), files: moved(from.files) } };
  });
  return { route, needed, later, isFresh, backup };
}

function hasBegun(git: Git, { exercises }: Course, { head, index, files }: Work): boolean {
  const base = baseOf(git, head);
  const isSource = (path: string): boolean => exercises.some(({ source }) => source === path);
  return !base || [head, index, files].some((tree) => changedPaths(git, base, tree).some(isSource));
}

/** The specs stop at the first red exercise. So what is finished comes first, and still counts. */
function orderOf(
  course: Course,
  route: readonly Exercise[],
  theirs: readonly Exercise[],
  later: readonly Exercise[],
): Exercise[] {
  const rank = (exercise: Exercise): number => {
    const follows = (some: readonly Exercise[]): boolean =>
      earlierInTrack(course, exercise).some((one) => some.includes(one));
    if (route.includes(exercise)) return 1;
    if (later.includes(exercise)) return 2;
    if (theirs.includes(exercise)) return follows(route) ? 1 : 0;
    return follows(later) ? 2 : 1;
  };
  return course.exercises.toSorted((a, b) => rank(a) - rank(b));
}

function idsOf(exercises: readonly Exercise[]): string[] {
  return exercises.map(({ id }) => id);
}
