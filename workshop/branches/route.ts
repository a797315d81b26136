// Which exercises were a participant's to solve.

import { Course, Exercise } from '../course/course';
import { readState } from '../course/state';
import { baseOf, stateAt } from './edition';
import { Git } from './git';
import { gitFolder } from './notes';

/**
 * Every stage has the same state file, so that two stages differ by one solution alone. The base
 * commit shows which of the blanked exercises had been solved by then.
 */
export function routeAt(git: Git, name: string, course: Course): Exercise[] {
  const state = stateAt(git, name);
  const blanked = course.exercises.filter(({ id }) => state?.blanked.includes(id));
  const base = baseOf(git, name);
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
