// Every figure in the lessons and the README: where it goes, and what it is drawn from.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../files';
import { compassDrawing, legendDrawing } from '../../views/pictures/maze/primer';
import { Choices, Drawing } from '../../views/pictures/picture';
import { LayerName, Sketch } from '../../views/pictures/sketch';
import { View, VIEWS } from '../../views/pictures/views';
import { SHOWPIECES } from './puzzles';

export interface Figure {
  readonly path: string;
  readonly text?: string;
  readonly choices?: Choices;
  readonly layers: readonly LayerName[];
  draw(sketch: Sketch, choices: Choices): Drawing;
}

const { pipes, jigsaw } = VIEWS;
const [MAZE, JIGSAW] = SHOWPIECES;
const WORKED_JIGSAW = readFileSync(join(ROOT, 'features', 'jigsaw', 'worked-jigsaw.txt'), 'utf8');

const STEP = ['F-7..', '|.|..', '|.L-7', '|...|', 'L-S-J'].join('\n');
const SQUARE = ['.....', '.FS7.', '.|.|.', '.L-J.', '.....'].join('\n');
const NOTCH = ['.F--7..', '.|..|..', '.|..L-7', '.|....|', '.L-S--J'].join('\n');
const SQUEEZE = ['F-----7', '|F---7|', '||...||', '|L-7FJ|', '|..||.|', 'L--JL-S'].join('\n');

function of(exercise: string): string {
  return `exercises/${exercise}/figure.svg`;
}

/** A view without a layer that belongs to a later lesson. */
function without(layer: LayerName, view: View): View {
  return { ...view, layers: view.layers.filter((name) => name !== layer) };
}

export const FIGURES: readonly Figure[] = [
  { path: MAZE.picture, text: MAZE.text, ...without('inside', pipes.loop) },
  { path: JIGSAW.picture, text: JIGSAW.text, ...jigsaw.overview },
  { path: of('01-directions'), layers: ['compass'], draw: compassDrawing },
  { path: of('02-pipes'), layers: ['compass', 'legend'], draw: legendDrawing },
  { path: of('06-loop'), text: SQUARE, ...pipes.distances },
  { path: of('07-winding'), text: STEP, ...pipes.turns },
  { path: of('08-outline'), text: STEP, ...pipes['close-up'] },
  { path: of('09-green'), text: NOTCH, ...pipes.strips },
  { path: of('11-inside'), text: SQUEEZE, ...pipes.loop },
  { path: of('13-equivalence'), ...jigsaw.classes },
  { path: of('15-edges'), text: WORKED_JIGSAW, choices: { tile: 1951 }, ...jigsaw.orientations },
  { path: of('17-corners'), text: WORKED_JIGSAW, ...jigsaw.matches },
  { path: of('19-assembly'), text: WORKED_JIGSAW, ...jigsaw.tiles },
  {
    path: of('20-image'),
    text: WORKED_JIGSAW,
    ...without('roughness', without('seas', jigsaw.overview)),
  },
  { path: of('21-monsters'), text: WORKED_JIGSAW, ...jigsaw.sightings },
];
