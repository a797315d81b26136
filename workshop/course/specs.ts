import { posix } from 'node:path';
import { acceptanceFeatures, Course, Exercise, trackFolders } from './course';

export interface SpecFiles {
  readonly features: readonly string[];
  readonly tests: readonly string[];
}

/** An exercise's specs among `paths`, in the order in which they run. */
export function specsOf(exercise: Exercise, paths: readonly string[]): SpecFiles {
  const { features, tests } = allSpecs(paths);
  const { feature, spec, checks, number, name, track } = exercise;
  const goals = exercise.acceptance || exercise.extraAcceptance ? acceptanceFeatures(track) : [];
  // In any other folder, a file of that name may be of the participant's own design.
  const isNamed = (path: string, start: string): boolean =>
    posix.basename(path).startsWith(isIn(trackFolders(track), path) ? start : `${start}mine`) &&
    !acceptanceFeatures(track).includes(path);
  const among = (files: readonly string[], wanted: readonly string[]): string[] =>
    [...new Set(wanted)].filter((path) => files.includes(path));
  return {
    features: among(features, [
      feature,
      ...features.filter((path) => isNamed(path, `${number}-`)),
      ...goals,
    ]),
    tests: among(tests, [spec, ...tests.filter((path) => isNamed(path, `${name}.`)), checks]),
  };
}

/** What an exercise's features must run, whatever the participant's settings say. */
export interface Selection {
  /** The features that came with the course. */
  readonly given: readonly string[];
  /** A Cucumber tag expression. Acceptance examples that need an extra belong to that extra. */
  readonly tags?: string;
}

export function selectionOf({ feature, track, extra }: Exercise): Selection {
  return {
    given: [feature, ...acceptanceFeatures(track)],
    tags: extra ? 'not @acceptance or @extra' : 'not (@acceptance and @extra)',
  };
}

/** The specs that belong to no exercise: those of the given code, and a participant's own. */
export function otherSpecs(course: Course, paths: readonly string[]): SpecFiles {
  const claimed = new Set(
    course.exercises.flatMap((exercise) => Object.values(specsOf(exercise, paths)).flat()),
  );
  return allSpecs(paths.filter((path) => !claimed.has(path)));
}

export function allSpecs(paths: readonly string[]): SpecFiles {
  return {
    features: paths.filter((path) => /^features\/.*\.feature$/.test(path)),
    tests: paths.filter((path) => /^(src|test|exercises)\/.*\.(test|spec)\.ts$/.test(path)),
  };
}

function isIn(folders: readonly string[], path: string): boolean {
  return folders.some((folder) => path.startsWith(folder));
}

/** The title of the one test that a participant's own file begins with. Left empty, it is no test. */
export const EMPTY_TEST = 'say here what it shows';

/** Whether a participant added this file to the course, as far as its name tells. */
export function isTheirOwn(path: string): boolean {
  return /^hunts\/|\.mine\b|(^|\/)(\d+-)?mine[./]|\.yours(-\d+)?$/.test(path);
}
