// All that the page knows of the course: the files of a participant's branch, and the lessons.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COURSE_FILE } from '../../course/settings';
import { isTheirOwn } from '../../course/specs';
import { starterIn } from '../../course/starter';
import { hasModelAnswer, modelAnswer, readState } from '../../course/state';
import { filesUnder, PACKAGES } from '../../shared/files';
import { SPEC_FOLDERS } from '../../specs/snapshot';
import { Shelf } from '../shelf';

type Texts = Record<string, string>;

export interface Contents {
  /** What their work is stored under. It stays the same from one build to the next. */
  readonly name: string;
  /** Differs whenever a file does, so that what was green can be tried again. */
  readonly build: string;
  /** In an assignment, the ids of the exercises that are theirs. */
  readonly assigned?: readonly string[];
  readonly files: Texts;
  /** As HTML, by the exercise's id. */
  readonly lessons: Texts;
  /** TypeScript's declarations for the project's `lib`, so that what Node 20 lacks is an error here too. */
  readonly libraries: Texts;
}

export async function contentsOf(root: string, shelf: Shelf): Promise<Contents> {
  const { exercises } = shelf.course;
  const read = (path: string): string => readFileSync(join(root, path), 'utf8');
  const paths = [
    COURSE_FILE,
    'tsconfig.json',
    ...SPEC_FOLDERS.flatMap((top) => filesUnder(root, top)).filter((path) => !isTheirOwn(path)),
    ...exercises.flatMap(({ lesson, checks }) => [lesson, checks]),
    ...exercises.flatMap(({ folder }) => [`${folder}/exercise.json`, `${folder}/mistakes.yaml`]),
  ].filter((path) => existsSync(join(root, path)));
  const files = Object.fromEntries(paths.map((path) => [path, read(path)]));
  for (const exercise of exercises) {
    files[exercise.source] = await starterIn(root, exercise);
    if (hasModelAnswer(root, exercise)) files[exercise.solution] = modelAnswer(root, exercise);
    files[exercise.starter] = files[exercise.source];
  }
  const { name } = JSON.parse(read('package.json'));
  const { assignment, blanked } = readState(root) ?? {};
  return {
    name: assignment ? `${name} assignment` : name,
    build: createHash('sha1').update(JSON.stringify(files)).digest('hex'),
    assigned: assignment && blanked,
    files,
    lessons: Object.fromEntries(exercises.map((one) => [one.id, shelf.lesson(one).source])),
    libraries: librariesFor(files['tsconfig.json']),
  };
}

function librariesFor(tsconfig = ''): Texts {
  const [, first = 'es2023'] = /"lib":\s*\[\s*"(\w+)"/.exec(tsconfig) ?? [];
  const libraries: Texts = {};
  const names = new Set([first.toLowerCase()]);
  for (const name of names) {
    const text = readFileSync(join(PACKAGES, 'typescript', 'lib', `lib.${name}.d.ts`), 'utf8');
    libraries[`lib.${name}.d.ts`] = text.replace(/\/\*[^]*?\*\//g, '');
    for (const [, other] of text.matchAll(/<reference lib="(.+?)"/g)) names.add(other);
  }
  return libraries;
}
