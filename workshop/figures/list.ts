// Every figure in the lessons and the README: where it goes, and what it is drawn from.

import { generate } from '../puzzles/generate';
import { compassDrawing, legendDrawing } from '../views/pictures/maze/primer';
import { Choices, Drawing } from '../views/pictures/picture';
import { LayerName, Sketch } from '../views/pictures/sketch';
import { VIEWS } from '../views/pictures/views';

export interface Figure {
  readonly path: string;
  readonly text?: string;
  readonly choices?: Choices;
  readonly layers: readonly LayerName[];
  draw(sketch: Sketch, choices: Choices): Drawing;
}

export const SHOW_MAZE = generate('pipes', {
  seed: 11,
  size: 24,
  height: 13,
  kinds: ['roomy'],
}).text;
export const SHOW_JIGSAW = generate('jigsaw', { seed: 4, size: 3 }).text;

const { pipes, jigsaw } = VIEWS;
const of = (exercise: string): string => `exercises/${exercise}/figure.svg`;

export const FIGURES: readonly Figure[] = [
  {
    path: 'docs/images/maze.svg',
    ...pipes.loop,
    layers: pipes.loop.layers.filter((name) => name !== 'inside'),
    text: SHOW_MAZE,
  },
  { path: 'docs/images/jigsaw.svg', ...jigsaw.overview, text: SHOW_JIGSAW },
  { path: of('01-directions'), layers: ['compass'], draw: compassDrawing },
  { path: of('02-pipes'), layers: ['compass', 'legend'], draw: legendDrawing },
];
