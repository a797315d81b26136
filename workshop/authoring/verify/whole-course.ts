// The proofs that are about no one exercise.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isNamed } from '../../course/order';
import { COURSE_FILE, courseSettings } from '../../course/settings';
import { deletedTracks, hasNumber } from '../../course/shipped';
import { allSpecs } from '../../course/specs';
import { filesUnder, readIfThere } from '../../shared/files';
import { specLimits } from '../../guard/limits';
import { STEP_FAULTS } from '../../specs/jobs';
import { brokenLinks } from './pages';
import { Faults, Workbench } from './workbench';

/** What every other command passes over, so that a participant can go on. */
export function courseFaults({ root, course }: Pick<Workbench, 'root' | 'course'>): string[] {
  const known = course.exercises;
  const deleted = deletedTracks(root);
  const { tracks, routes = {} } = courseSettings((path) => readIfThere(root, path));
  const folders = filesUnder(root, 'exercises').flatMap(
    (path) => /^exercises\/\d[^/]*(?=\/)/.exec(path) ?? [],
  );
  return [
    ...[...new Set(folders)]
      .filter((folder) => !known.some((exercise) => exercise.folder === folder))
      .map((folder) =>
        existsSync(join(root, folder, 'exercise.json'))
          ? `${folder} is of a track that ${COURSE_FILE} does not list: list the track, or delete its folders`
          : `${folder} has no exercise.json, so it is no part of the course`,
      ),
    ...tracks
      .filter(({ name }) => !known.some(({ track }) => track === name))
      .filter(({ name }) => !deleted.some((track) => track.name === name))
      .map(({ name }) => `${COURSE_FILE} lists the track ${name}, which has no exercise`),
    ...Object.entries(routes).flatMap(([route, words]) =>
      words
        .filter((word) => !known.some((exercise) => isNamed(exercise, word)))
        .filter((word) => !deleted.some((track) => hasNumber(track, word)))
        .map(
          (word) => `in ${COURSE_FILE}, the route ${route} names "${word}", which is no exercise`,
        ),
    ),
  ];
}

export async function* stepFaults(bench: Workbench): Faults {
  const { features } = allSpecs(filesUnder(bench.root, 'features'));
  const outcome = await bench.guarded({}, (guard) =>
    guard.run(STEP_FAULTS, { features }, specLimits()),
  );
  yield* outcome.problem ? [outcome.problem.message] : outcome.value;
}

/** In every page that is not an exercise's own. */
export function linkFaults({ root, course }: Pick<Workbench, 'root' | 'course'>): string[] {
  const pages = ['README.md', ...filesUnder(root, 'docs'), ...filesUnder(root, 'exercises')].filter(
    (path) =>
      path.endsWith('.md') &&
      !course.exercises.some(({ lesson, hints }) => path === lesson || path === hints),
  );
  return pages.flatMap((page) => brokenLinks(root, page));
}
