// Which exercises were a participant's to solve.

import { join } from 'node:path';
import { Course, Exercise } from '../course/course';
import { readState } from '../course/state';
import { statIfThere } from '../files';
import { Refusal } from '../refusal';
import { baseOf, derivedFrom, editionAt, stateAt } from './edition';
import { Git, TOOL } from './git';
import { gitFolder, readNote, writeNote } from './notes';

/**
 * Every stage has the same state file, so that two stages differ by one solution alone. The base
 * commit shows which of the blanked exercises had been solved by then.
 */
export function routeAt(git: Git, name: string, course: Course): Exercise[] {
  const state = stateAt(git, name);
  const blanked = course.exercises.filter(({ id }) => state?.blanked.includes(id));
  const base = !state?.assignment && baseOf(git, name);
  if (!base) return blanked;
  const entries = git
    .list(['ls-tree', '-r', '-z', base, '--', 'src', 'exercises'])
    .map((entry) => entry.split('\t'));
  const blobs = new Map(entries.map(([blob, path]) => [path, blob.split(' ')[2]]));
  return blanked.filter(({ source, solution }) => blobs.get(source) !== blobs.get(solution));
}

/** The route of a folder, which need not be a repository. On main it is empty. */
export function routeIn(root: string, course: Course): Exercise[] {
  const state = readState(root);
  if (!state) return [];
  const git = new Git(root);
  if (gitFolder(root) && stateAt(git, 'HEAD')) return routeAt(git, 'HEAD', course);
  return course.exercises.filter(({ id }) => state.blanked.includes(id));
}

/**
 * The ids of a folder's route, for every verdict, which should not wait for git. Whatever moves a
 * branch to another route writes the index. Undefined on main, and where git cannot tell.
 */
export function rememberedRoute(root: string, course: Course): string[] | undefined {
  const state = readState(root);
  if (!state) return undefined;
  const index = statIfThere(join(gitFolder(root) ?? root, 'index'));
  const key = JSON.stringify([state, index?.mtimeMs, index?.ino, course.exercises.length]);
  const note = readNote(root, 'route.json');
  if (Array.isArray(note) && note[0] === key) return note.slice(1);
  try {
    const ids = routeIn(root, course).map(({ id }) => id);
    writeNote(root, 'route.json', [key, ...ids]);
    return ids;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Whether a branch is on this route, leaving aside the exercises that updates have added to it. */
export function followsRoute(git: Git, name: string, route: readonly Exercise[]): boolean {
  const without = (all: readonly Exercise[], some: readonly Exercise[]): Exercise[] =>
    all.filter(({ source }) => !some.some((exercise) => exercise.source === source));
  const own = routeAt(git, name, editionAt(git, name).course);
  if (without(route, own).length > 0) return false;
  const more = without(own, route);
  if (more.length === 0) return true;
  // An update's base is a second parent, so the first parents lead to where the work began.
  const filters = [`--committer=${TOOL.email}`, `--grep=${derivedFrom('')}`];
  const first = git.run(['rev-list', '-1', '--first-parent', ...filters, name, '--']) || name;
  return without(more, editionAt(git, first).course.exercises).length === more.length;
}
