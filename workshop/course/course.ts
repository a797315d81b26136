import { join } from 'node:path';
import { filesUnder, readIfThere } from '../files';
import { Refusal } from '../refusal';

export interface Exercise {
  /** Such as `03-turns`. */
  readonly id: string;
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
  readonly lesson: string;
  readonly hints: string;
  readonly walkthrough: string;
  /** Where a participant's branch keeps its copy of the model answer. */
  readonly solution: string;
}

export interface Track {
  readonly name: string;
  readonly title: string;
}

export interface Course {
  readonly tracks: readonly Track[];
  readonly exercises: readonly Exercise[];
  readonly routes: Readonly<Record<string, readonly string[]>>;
}

/** The course as it is in a folder. */
export function loadCourse(root: string): Course {
  return readCourse(filesUnder(root, 'exercises'), (path) => readIfThere(join(root, path)));
}

/** The course as it is in any set of files, such as a commit's. */
export function readCourse(
  paths: readonly string[],
  read: (path: string) => string | undefined,
): Course {
  const json = <T>(path: string): T => {
    try {
      return JSON.parse(read(path) ?? '');
    } catch {
      throw new Refusal(`${path} is missing or is not valid JSON. "git diff" shows what changed.`);
    }
  };
  const { tracks, routes } = json<Omit<Course, 'exercises'>>('exercises/course.json');
  const exercises = paths.toSorted().flatMap((path) => {
    const match = /^exercises\/(\d+)-([^/]+)\/exercise\.json$/.exec(path);
    return match ? [exerciseOf(match[1], match[2], json<Metadata>(path))] : [];
  });
  return { tracks, routes, exercises };
}

export function acceptanceFeature(track: string): string {
  return `features/${track}/00-acceptance.feature`;
}

type Metadata = Pick<Exercise, 'title' | 'track'> & Partial<Pick<Exercise, 'extra' | 'acceptance'>>;

function exerciseOf(number: string, name: string, metadata: Metadata): Exercise {
  const { title, track, extra = false, acceptance = false } = metadata;
  const id = `${number}-${name}`;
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
    lesson: `${folder}/README.md`,
    hints: `${folder}/hints.md`,
    walkthrough: `${folder}/walkthrough.md`,
    solution: `${folder}/solution.ts`,
  };
}
