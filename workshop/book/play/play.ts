// The course in a browser, as two files of the book.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Course } from '../../course/course';
import { htmlPage } from '../../tracks/draw/pages/page';
import { Markup, markup } from '../../tracks/draw/pictures/markup';
import { scriptOf } from './bundle';
import { Contents, contentsOf, librariesOf } from './contents';

export const PLAY = 'play.html';

/** What play.js hands to the page. A worker is text, since a page on a disk may not load one from a file. */
export interface Cargo {
  readonly contents: Contents;
  readonly libraries: Readonly<Record<string, string>>;
  readonly runner: string;
  readonly compiler: string;
}

export async function playFiles(
  root: string,
  course: Course,
  lessons: Contents['lessons'],
): Promise<[string, string][]> {
  const [main, runner, compiler] = await Promise.all(
    ['main.ts', 'runner/worker.ts', 'compiler.ts'].map(scriptOf),
  );
  const contents = await contentsOf(root, course, lessons);
  const cargo: Cargo = { contents, libraries: librariesOf(root), runner, compiler };
  const asset = (name: string): Markup => new Markup(readFileSync(join(__dirname, name), 'utf8'));
  const head = markup`<link rel="stylesheet" href="book.css"><style>${asset('play.css')}</style>`;
  return [
    [PLAY, htmlPage('Play · Grid Kata', head, asset('body.html'))],
    ['play.js', `var CARGO = ${JSON.stringify(cargo)};\n${main}`],
  ];
}
