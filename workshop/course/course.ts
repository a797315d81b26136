import { filesUnder, readIfThere } from '../shared/files';
import { Refusal } from '../shared/refusal';
import { inOrder, isNamed, refuseTwins } from './order';
import { COURSE_FILE, courseSettings, ExerciseSettings, exerciseSettings } from './settings';

/** Outside `features/`, so that neither `npm test` nor Cucumber waits for an unfinished hunt. */
export const SHEETS = 'hunts';

export interface Exercise {
  /** Such as `03-turns`. */
  readonly id: string;
  /** It names the exercise, and says nothing of its place in the course. */
  readonly number: string;
  readonly name: string;
  readonly title: string;
  readonly track: string;
  readonly extra: boolean;
  /** Whether this is the exercise that makes its track's acceptance feature pass. */
  readonly acceptance: boolean;
  /** Whether this is the extra that makes the acceptance examples tagged `@extra` pass. */
  readonly extraAcceptance: boolean;
  /** The rest are paths from the top of the repository. */
  readonly folder: string;
  readonly source: string;
  readonly feature: string;
  readonly spec: string;
  readonly checks: string;
  /** Where a participant writes examples: scenarios, which `npm test` leaves alone, and Jest tests. */
  readonly sheet: string;
  readonly ownTests: string;
  readonly lesson: string;
  readonly hints: string;
  readonly walkthrough: string;
  /** Where a participant's branch keeps its copy of the model answer. */
  readonly solution: string;
  /** Where an assignment, which has no answer to derive it from, keeps the starter. */
  readonly starter: string;
}

export interface Track {
  readonly name: string;
  readonly title: string;
}

export interface Course {
  readonly tracks: readonly Track[];
  /** In the order of the course. */
  readonly exercises: readonly Exercise[];
  /** The numbers of each named route's exercises. */
  readonly routes: Readonly<Record<string, readonly string[]>>;
}

/** The course as it is in a folder. */
export function loadCourse(root: string): Course {
  return readCourse(filesUnder(root, 'exercises'), (path) => readIfThere(root, path));
}

/** The course as it is in any set of files, such as a commit's. */
export function readCourse(
  paths: readonly string[],
  read: (path: string) => string | undefined,
): Course {
  const settings = courseSettings(read);
  const all = exercisesIn(paths, read);
  const listed = all.filter(({ track }) => settings.tracks.some(({ name }) => name === track));
  if (listed.length === 0)
    throw new Refusal(`The course is empty: no exercise is of a track in ${COURSE_FILE}.`);
  refuseTwins(listed);
  const exercises = inOrder(listed, settings.order);
  const routes = Object.entries(settings.routes ?? {})
    .map(([name, words]) => {
      const along = exercises.filter((exercise) => words.some((word) => isNamed(exercise, word)));
      return [name, along.map(({ number }) => number)] as const;
    })
    .filter(([, numbers]) => numbers.length > 0);
  return {
    tracks: settings.tracks.filter(({ name }) => exercises.some(({ track }) => track === name)),
    exercises,
    routes: Object.fromEntries(routes),
  };
}

/** The exercises of this one's track that come before it. */
export function earlierInTrack({ exercises }: Course, { id, track }: Exercise): Exercise[] {
  const own = exercises.filter((exercise) => exercise.track === track);
  return own.slice(
    0,
    own.findIndex((exercise) => exercise.id === id),
  );
}

/** The folders of a track's code and specs, each with a closing `/`. */
export function trackFolders(track: string): string[] {
  return ['src', 'features', 'test'].map((top) => `${top}/${track}/`);
}

export function acceptanceFeature(track: string): string {
  return `features/${track}/00-acceptance.feature`;
}

/** The acceptance feature, and then the many long examples that nobody need read. */
export function acceptanceFeatures(track: string): string[] {
  return [acceptanceFeature(track), `features/${track}/conformance.feature`];
}

/** Of every track, in or out of the course. */
export function exercisesIn(
  paths: readonly string[],
  read: (path: string) => string | undefined,
): Exercise[] {
  return paths.toSorted().flatMap((path) => {
    const [, id] = /^exercises\/([^/]+)\/exercise\.json$/.exec(path) ?? [];
    return id ? exerciseOf(id, exerciseSettings(path, read)) : [];
  });
}

export function exerciseOf(
  id: string,
  { title, track, extra = false, acceptance = false }: ExerciseSettings,
): Exercise {
  const [, number, name] = /^(\d+)-(.+)$/.exec(id) ?? [];
  if (!name) {
    throw new Refusal(
      `exercises/${id} must be named with a number, a hyphen and a name, as 03-turns is. To put an exercise between two others, give it a free number and use "order" in ${COURSE_FILE}.`,
    );
  }
  const folder = `exercises/${id}`;
  return {
    id,
    number,
    name,
    title,
    track,
    extra,
    acceptance: acceptance && !extra,
    extraAcceptance: acceptance && extra,
    folder,
    source: `src/${track}/${name}.ts`,
    feature: `features/${track}/${id}.feature`,
    spec: `test/${track}/${name}.test.ts`,
    checks: `${folder}/checks.test.ts`,
    sheet: `${SHEETS}/${id}.feature`,
    ownTests: `test/${track}/${name}.mine.test.ts`,
    lesson: `${folder}/README.md`,
    hints: `${folder}/hints.md`,
    walkthrough: `${folder}/walkthrough.md`,
    solution: `${folder}/solution.ts`,
    starter: `${folder}/starter.ts`,
  };
}
