// Runs a submission's code. The folder, the processes and Jest's cache are new each time, so that
// no run sees what another left behind.

import { Texts } from './submission';
import { Versions } from '../../branches/update/versions';
import { Course } from '../../course/course';
import { OwnSpecs } from './grades';
import { allSpecs } from '../../course/specs';
import { failuresOf, isRed, Result, Spec } from '../../course/verdict';
import { Files } from '../../specs/snapshot';
import { withTrials } from '../../specs/trial';

const OPENS_A_SPEC = /^\s*((Example|Scenario|Scenario Outline):|(test|it)[.(]|\|)/;

/** Runs every exercise's specs against `code`, which has the exercises' files and any others of theirs. */
export function tryCode(
  root: string,
  course: Course,
  code: Texts,
  seed: number,
): Promise<readonly Result[]> {
  const files = inPlaceOfAnswers(course, code);
  return withTrials(root, { seed }, ({ trial }) =>
    Promise.all(course.exercises.map((specs) => trial({ base: 'mine', files, specs }))),
  );
}

/**
 * Runs the specs that a participant wrote, with their own steps, against their own code. In a file
 * of the course's, a spec is theirs if no version of that file has its line. Undefined if none is.
 */
export async function tryOwnSpecs(
  root: string,
  course: Course,
  files: Texts,
  versions: Versions,
  seed: number,
): Promise<OwnSpecs | undefined> {
  const isGiven = (path: string, text: string): boolean =>
    versions(path).some((version) => version.includes(text));
  const linesOf = (path: string): string[] => files.get(path)?.split('\n') ?? [];
  const paths = [...files.keys()].filter((path) =>
    linesOf(path).some((line) => OPENS_A_SPEC.test(line) && !isGiven(path, line)),
  );
  const { features, tests } = allSpecs(paths);
  const sheets = paths.filter((path) => /^hunts\/.*\.feature$/.test(path));
  const specs = { features: [...features, ...sheets], tests };
  if (specs.features.length + tests.length === 0) return undefined;

  const result = await withTrials(root, { seed, thorough: true }, ({ trial }) =>
    trial({ base: 'mine', files: inPlaceOfAnswers(course, files), specs }),
  );
  if (result.scenarios.total + result.tests.total === 0 && !isRed(result)) return undefined;
  const isTheirs = ({ at: { file, line } }: Spec): boolean =>
    !line || !files.has(file) || !isGiven(file, linesOf(file)[line - 1] ?? '');
  // After a crash or a hang, even in one of the course's specs, theirs may not have run.
  const failures = failuresOf(result).filter(
    (spec) => spec.isOutsideSpecs || spec.problem.kind === 'stopped' || isTheirs(spec),
  );
  return {
    files: [...specs.features, ...tests],
    failing: [...failures, ...(result.tests.hollow ?? []).filter(isTheirs)].map(
      ({ title }) => title,
    ),
  };
}

/** An exercise's file that the submission lacks is missing, and not the model answer. */
function inPlaceOfAnswers({ exercises }: Course, texts: Texts): Files {
  return Object.fromEntries([...exercises.map(({ source }) => [source, null]), ...texts]);
}
