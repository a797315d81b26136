// All that the page knows of the course: the files of a participant's branch, and the lessons.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Course } from '../../course/course';
import { COURSE_FILE } from '../../course/settings';
import { starterIn } from '../../course/starter';
import { hasModelAnswer, isAssignment, modelAnswer, readState } from '../../course/state';
import { filesUnder, PACKAGES, readIfThere } from '../../shared/files';
import { SPEC_FOLDERS } from '../../specs/snapshot';

export interface Contents {
  /** What their work is stored under. It stays the same from one build to the next. */
  readonly name: string;
  /** Differs whenever a file does, so that what was green can be tried again. */
  readonly build: string;
  readonly isAssignment: boolean;
  /** The ids of the exercises that are theirs, unless the link names a route. */
  readonly route: readonly string[];
  readonly files: Readonly<Record<string, string>>;
  /** As HTML, by the exercise's id. */
  readonly lessons: Readonly<Record<string, string>>;
}

export async function contentsOf(
  root: string,
  course: Course,
  lessons: Contents['lessons'],
): Promise<Contents> {
  const paths = [
    COURSE_FILE,
    'tsconfig.json',
    ...SPEC_FOLDERS.flatMap((folder) => filesUnder(root, folder)).filter(
      (path) => !/\bmine\b|\.yours$/.test(path),
    ),
    ...course.exercises.flatMap(({ folder, lesson, checks }) => [
      lesson,
      checks,
      `${folder}/exercise.json`,
      `${folder}/mistakes.yaml`,
    ]),
  ];
  const files = new Map(paths.map((path) => [path, readIfThere(root, path)]));
  for (const exercise of course.exercises) {
    const starter = await starterIn(root, exercise);
    files.set(exercise.source, starter).set(exercise.starter, starter);
    if (hasModelAnswer(root, exercise)) files.set(exercise.solution, modelAnswer(root, exercise));
  }
  const { name } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const assigned = isAssignment(root) && readState(root)?.blanked;
  return {
    name: assigned ? `${name} assignment` : name,
    build: createHash('sha1')
      .update(JSON.stringify([...files]))
      .digest('hex'),
    isAssignment: Boolean(assigned),
    route: assigned || course.exercises.map(({ id }) => id),
    files: Object.fromEntries(
      [...files].flatMap(([path, text]) => (text === undefined ? [] : [[path, text]])),
    ),
    lessons,
  };
}

/** TypeScript's declarations for the project's `lib`, so that what Node 20 lacks is an error here too. */
export function librariesOf(root: string): Record<string, string> {
  const lib = /"lib":\s*\[\s*"(\w+)"/.exec(readIfThere(root, 'tsconfig.json') ?? '')?.[1];
  const libraries: Record<string, string> = {};
  const names = new Set([(lib ?? 'es2023').toLowerCase()]);
  for (const name of names) {
    const text = readFileSync(join(PACKAGES, 'typescript', 'lib', `lib.${name}.d.ts`), 'utf8');
    libraries[`/lib.${name}.d.ts`] = text.replace(/\/\*[^]*?\*\//g, '');
    for (const [, other] of text.matchAll(/<reference lib="(.+?)"/g)) names.add(other);
  }
  return libraries;
}
