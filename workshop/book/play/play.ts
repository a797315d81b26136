// The course in a browser, as two files of the book.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { htmlPage } from '../../tracks/draw/pages/page';
import { Markup, markup } from '../../tracks/draw/pictures/markup';
import { Shelf } from '../shelf';
import { scriptOf } from './bundle';
import { Contents, contentsOf } from './contents';

export const PLAY = 'play.html';

/** What play.js hands to the page. A worker is text, since a page on a disk may not load one from a file. */
export type Cargo = Contents & Record<'runner' | 'compiler', string>;

export async function playFiles(root: string, shelf: Shelf): Promise<[string, string][]> {
  const [main, runner, compiler] = await Promise.all(
    ['main.ts', 'runner/worker.ts', 'compiler.ts'].map(scriptOf),
  );
  const cargo: Cargo = { ...(await contentsOf(root, shelf)), runner, compiler };
  const asset = (name: string): Markup => new Markup(readFileSync(join(__dirname, name), 'utf8'));
  const head = markup`<link rel="stylesheet" href="book.css"><style>${asset('play.css')}</style>`;
  return [
    [PLAY, htmlPage('Play · Grid Kata', head, asset('body.html'))],
    ['play.js', `var CARGO = ${JSON.stringify(cargo)};\n${main}`],
  ];
}
