// The figures of the README and the lessons: where each goes, and what it is drawn from.

import { Figure, figureOf, without } from '../draw/drawings';
import { generatePipes } from './generator/generate';
import { Choices } from './pictures/geometry';
import { compassDrawing, legendDrawing } from './pictures/primer';
import { Layers } from './trace';
import { VIEWS } from './views';

const STEP = ['F-7..', '|.|..', '|.L-7', '|...|', 'L-S-J'].join('\n');
const SQUARE = ['.....', '.FS7.', '.|.|.', '.L-J.', '.....'].join('\n');
const NOTCH = ['.F--7..', '.|..|..', '.|..L-7', '.|....|', '.L-S--J'].join('\n');
const SQUEEZE = ['F-----7', '|F---7|', '||...||', '|L-7FJ|', '|..||.|', 'L--JL-S'].join('\n');

export function figures(): Figure<Layers, Choices>[] {
  const { text } = generatePipes({ seed: 11, size: 24, height: 13, kinds: ['roomy'] });
  return [
    { path: 'docs/images/maze.svg', text, ...without(VIEWS.loop, 'inside') },
    { path: figureOf('01-directions'), layers: ['compass'], draw: compassDrawing },
    { path: figureOf('02-pipes'), layers: ['compass', 'legend'], draw: legendDrawing },
    { path: figureOf('06-loop'), text: SQUARE, ...VIEWS.distances },
    { path: figureOf('07-winding'), text: STEP, ...VIEWS.turns },
    { path: figureOf('08-outline'), text: STEP, ...VIEWS['close-up'] },
    { path: figureOf('09-green'), text: NOTCH, ...VIEWS.strips },
    { path: figureOf('11-inside'), text: SQUEEZE, ...VIEWS.loop },
  ];
}
