// Every figure in the lessons and the README: where it goes, and what it is drawn from.

import { compassDrawing, legendDrawing } from '../views/pictures/maze/primer';
import { Choices, Drawing } from '../views/pictures/picture';
import { LayerName, Sketch } from '../views/pictures/sketch';
import { VIEWS } from '../views/pictures/views';
import { SHOWPIECES } from './puzzles';

export interface Figure {
  readonly path: string;
  readonly text?: string;
  readonly choices?: Choices;
  readonly layers: readonly LayerName[];
  draw(sketch: Sketch, choices: Choices): Drawing;
}

const { pipes, jigsaw } = VIEWS;
const of = (exercise: string): string => `exercises/${exercise}/figure.svg`;

const [MAZE, JIGSAW] = SHOWPIECES;

export const FIGURES: readonly Figure[] = [
  {
    path: MAZE.picture,
    text: MAZE.text,
    ...pipes.loop,
    layers: pipes.loop.layers.filter((name) => name !== 'inside'),
  },
  { path: JIGSAW.picture, text: JIGSAW.text, ...jigsaw.overview },
  { path: of('01-directions'), layers: ['compass'], draw: compassDrawing },
  { path: of('02-pipes'), layers: ['compass', 'legend'], draw: legendDrawing },
];
