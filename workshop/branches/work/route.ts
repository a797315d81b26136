// Which exercises are a participant's to solve, and in what order.

import { join } from 'node:path';
import { Course, Exercise } from '../../course/course';
import { readState } from '../../course/state';
import { statIfThere } from '../../shared/files';
import { unlessRefused } from '../../shared/refusal';
import { baseOf, stateAt } from '../update/edition';
import { Git } from '../git/git';
import { entriesAt, Files } from '../git/trees';
import { toolCommits, trailerOf } from '../git/history';
import { gitFolder, readNote, writeNote } from './notes';

/** Exercises by their ids: those that were asked for, and the order in which all of them then run. */
export interface RouteRecord {
  readonly route: readonly string[];
  readonly order: readonly string[];
}

/**
 * Every stage has the same state file, so that two stages differ by one solution alone. The base
 * commit shows which of the blanked exercises had been solved by then.
 */
export function routeAt(git: Git, name: string, course: Course): Exercise[] {
  const state = stateAt(git, name);
  const blanked = course.exercises.filter(({ id }) => state?.blanked.includes(id));
  const base = !state?.assignment && baseOf(git, name);
  return base ? blanked.filter((exercise) => !isAnswer(entriesAt(git, base), exercise)) : blanked;
}

export function isAnswer(files: Files, { source, solution }: Exercise): boolean {
  return files.get(source)?.blob === files.get(solution)?.blob;
}

/** The route of a folder, which need not be a repository. On main it is empty. */
export function routeIn(root: string, course: Course, git = new Git(root)): Exercise[] {
  const state = readState(root);
  if (!state) return [];
  if (gitFolder(root) && stateAt(git, 'HEAD')) return routeAt(git, 'HEAD', course);
  return course.exercises.filter(({ id }) => state.blanked.includes(id));
}

export function routeMessage({ route, order }: RouteRecord): string {
  return `Add a route\n\nRoute: ${route.join(' ')}\nOrder: ${order.join(' ')}`;
}

/** Undefined while the branch is on its first route. */
export function lastRoute(git: Git): RouteRecord | undefined {
  const commit = toolCommits(git, 'HEAD').find((commit) => trailerOf(commit, 'Order'));
  if (!commit) return undefined;
  const [route, order] = ['Route', 'Order'].map((key) => trailerOf(commit, key)?.split(' ') ?? []);
  return { route, order };
}

/** The ids of a folder's route. Undefined on main, and where git cannot tell. */
export function rememberedRoute(root: string, course: Course): readonly string[] | undefined {
  return remembered(root, course)?.route;
}

/** The order in which a folder's exercises run. One that an update has added follows its neighbour. */
export function runningOrder(root: string, course: Course): Exercise[] {
  const { order = [], route = [] } = remembered(root, course) ?? {};
  const rank = (index: number): number => {
    const place = order.indexOf(course.exercises[index].id);
    return place >= 0 || index === 0 ? place : rank(index - 1);
  };
  const rankOf = (exercise: Exercise): number => rank(course.exercises.indexOf(exercise));
  // An assignment's unsolved exercises off the route are an earlier week's, which this one does not need.
  const isPast = ({ id, starter }: Exercise): number =>
    Number(!route.includes(id) && statIfThere(join(root, starter)) !== undefined);
  return course.exercises.toSorted((a, b) => isPast(a) - isPast(b) || rankOf(a) - rankOf(b));
}

/** Whether none of the participant's exercises comes after this one of theirs. */
export function endsRoute(root: string, course: Course, { id }: Exercise): boolean {
  const route = rememberedRoute(root, course);
  return runningOrder(root, course).findLast((one) => route?.includes(one.id))?.id === id;
}

/** For every verdict, which should not wait for git. Whatever changes the route writes the index. */
function remembered(root: string, course: Course): RouteRecord | undefined {
  const state = readState(root);
  if (!state) return undefined;
  const index = statIfThere(join(gitFolder(root) ?? root, 'index'));
  const key = JSON.stringify([state, index?.mtimeMs, index?.ino, course.exercises.length]);
  const note = readNote(root, 'routes.json');
  if (Array.isArray(note) && note[0] === key) return note[1];
  const git = new Git(root);
  return unlessRefused(() => {
    const route = routeIn(root, course, git).map(({ id }) => id);
    const record = { route, order: (index && lastRoute(git)?.order) ?? [] };
    writeNote(root, 'routes.json', [key, record]);
    return record;
  });
}
