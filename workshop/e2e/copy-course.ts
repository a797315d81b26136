// The course that a test works on stays the same when an instructor adds or reorders exercises.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Git } from '../branches/git/git';
import { Exercise, loadCourse } from '../course/course';
import { COURSE_FILE } from '../course/settings';
import { hasNumber, SHIPPED_TRACKS } from '../course/shipped';
import { allSpecs, specsOf } from '../course/specs';
import { copy, ROOT, writeWhole } from '../shared/files';

/** Some of the shipped exercises by number, all of those, or this repository's own course. */
export type Selection = string[] | 'all' | 'as it is';

const SHIPPED_ROUTES = {
  short: ['03', '15', '17'],
  'half-day': ['01', '03', '07', '09', '15', '17'],
};

const isShipped = ({ track, number }: Exercise) =>
  SHIPPED_TRACKS.some((shipped) => shipped.name === track && hasNumber(shipped, number));

/** Copies this work tree. A selection by number has only its exercises' own specs, to be quick. */
export function copyCourse(to: string, selection: Selection) {
  const paths = new Git(ROOT)
    .list(['ls-files', '-z', '--cached', '--others', '--exclude-standard'])
    .filter((path) => existsSync(join(ROOT, path)));
  const present = loadCourse(ROOT).exercises;
  const kept = present.filter(
    (exercise) =>
      selection === 'as it is' ||
      (isShipped(exercise) && (selection === 'all' || selection.includes(exercise.number))),
  );
  const dropped = present.filter((exercise) => !kept.includes(exercise));
  const specsOfAll = (some: Exercise[]) =>
    some.flatMap((exercise) => Object.values(specsOf(exercise, paths)).flat());
  const needed = specsOfAll(kept);
  const spare = Array.isArray(selection)
    ? Object.values(allSpecs(paths)).flat()
    : specsOfAll(dropped);
  const isDropped = (path: string) =>
    dropped.some(({ folder }) => path.startsWith(`${folder}/`)) ||
    (spare.includes(path) && !needed.includes(path));
  for (const path of paths) if (!isDropped(path)) copy(join(ROOT, path), join(to, path));
  if (selection === 'as it is') return;

  const tracks = SHIPPED_TRACKS.filter(({ name }) => kept.some(({ track }) => track === name)).map(
    ({ name, title }) => ({ name, title }),
  );
  const routes = selection === 'all' ? SHIPPED_ROUTES : {};
  writeWhole(join(to, COURSE_FILE), JSON.stringify({ tracks, routes }));
}
