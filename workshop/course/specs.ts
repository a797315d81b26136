import { posix } from 'node:path';
import { acceptanceFeature, Course, Exercise, leftOutFolders, trackFolders } from './course';

export interface SpecFiles {
  readonly features: readonly string[];
  readonly tests: readonly string[];
}

/**
 * An exercise's specs among `paths`: its own two, then any feature whose name starts with its
 * number and any test whose name starts with its name, and last the acceptance feature.
 */
export function specsOf(exercise: Exercise, paths: readonly string[]): SpecFiles {
  const { features, tests } = allSpecs(outside(exercise.otherTracks.flatMap(trackFolders), paths));
  const named = (files: readonly string[], own: string, prefixes: string[]): string[] => [
    ...files.filter((path) => path === own),
    ...files.filter(
      (path) => path !== own && prefixes.some((start) => posix.basename(path).startsWith(start)),
    ),
  ];
  const acceptance = features.filter(
    (path) =>
      (exercise.acceptance || exercise.extraAcceptance) &&
      path === acceptanceFeature(exercise.track),
  );
  const ordinary = features.filter((path) => path !== acceptanceFeature(exercise.track));
  return {
    features: [...named(ordinary, exercise.feature, [`${exercise.number}-`]), ...acceptance],
    tests: named(tests, exercise.spec, [`${exercise.name}.`]),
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
    given: [feature, acceptanceFeature(track)],
    tags: extra ? 'not @acceptance or @extra' : 'not (@acceptance and @extra)',
  };
}

/** The specs that belong to no exercise: those of the given code, and a participant's own. */
export function otherSpecs(course: Course, paths: readonly string[]): SpecFiles {
  const claimed = new Set(
    course.exercises.flatMap((exercise) => Object.values(specsOf(exercise, paths)).flat()),
  );
  return courseSpecs(
    course,
    paths.filter((path) => !claimed.has(path)),
  );
}

/** All but those of the tracks that are not in the course. */
export function courseSpecs(course: Course, paths: readonly string[]): SpecFiles {
  return allSpecs(outside(leftOutFolders(course), paths));
}

export function allSpecs(paths: readonly string[]): SpecFiles {
  return {
    features: paths.filter((path) => /^features\/.*\.feature$/.test(path)),
    tests: paths.filter((path) => /^(src|test)\/.*\.(test|spec)\.ts$/.test(path)),
  };
}

function outside(folders: readonly string[], paths: readonly string[]): string[] {
  return paths.filter((path) => !folders.some((folder) => path.startsWith(folder)));
}
