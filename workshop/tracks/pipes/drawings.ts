import { InvalidArgumentError } from 'commander';
import { Refusal } from '../../shared/refusal';
import { Drawings, DrawOption, Figure, figureOf, View, without } from '../draw/drawings';
import { Picture } from '../draw/pictures/picture';
import { unread } from '../draw/pictures/unread';
import { generatePipes } from './generator/generate';
import { mazeScene } from './page';
import { Choices } from './pictures/geometry';
import { distancesPicture, turnsPicture } from './pictures/labelled';
import { closeUpPicture, loopPicture } from './pictures/loop';
import { compassDrawing, legendDrawing } from './pictures/primer';
import { grids } from './pictures/shapes';
import { stripsPicture } from './pictures/strips';
import { Layers, LAYERS, MazeTrace } from './trace';

type MazeView = View<Layers, Choices>;

/** Until there is a loop, every view of a maze shows its pipes. */
function ofMaze(draw: (trace: MazeTrace, choices: Choices) => Picture): MazeView['draw'] {
  return ({ maze, ...trace }, choices) =>
    maze ? (trace.loop ? draw : loopPicture)({ ...trace, maze }, choices) : unread(trace);
}

const LOOP = ['maze', 'candidates', 'loop'] as const;

const VIEWS: Record<string, MazeView> = {
  loop: {
    about: 'the loop over faded junk, its farthest cell, and what it encloses',
    layers: [...LOOP, 'distances', 'farthest', 'winding', 'outline', 'enclosed', 'inside'],
    draw: ofMaze(loopPicture),
  },
  distances: {
    about: 'how many moves each cell of the loop is from the start',
    layers: [...LOOP, 'distances', 'farthest'],
    draw: ofMaze(distancesPicture),
    takes: 'zoom',
  },
  turns: {
    about: 'each left and right turn, and the way round',
    layers: [...LOOP, 'winding'],
    draw: ofMaze(turnsPicture),
    takes: 'zoom',
  },
  'close-up': {
    about: 'the loop through cell centres, beside the outline through corners',
    layers: [...LOOP, 'winding', 'outline'],
    draw: ofMaze(closeUpPicture),
    takes: 'zoom',
  },
  strips: {
    about: "the strips that Green's theorem adds and takes away",
    layers: [...LOOP, 'winding', 'outline', 'strips', 'area', 'enclosed'],
    draw: ofMaze(stripsPicture),
  },
};

const STEP = ['F-7..', '|.|..', '|.L-7', '|...|', 'L-S-J'].join('\n');
const SQUARE = ['.....', '.FS7.', '.|.|.', '.L-J.', '.....'].join('\n');
const NOTCH = ['.F--7..', '.|..|..', '.|..L-7', '.|....|', '.L-S--J'].join('\n');
const SQUEEZE = ['F-----7', '|F---7|', '||...||', '|L-7FJ|', '|..||.|', 'L--JL-S'].join('\n');

/** The figures of the README and the lessons: where each goes, and what it is drawn from. */
function figures(): Figure<Layers, Choices>[] {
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

const [LEAST_CELLS, MOST_CELLS] = [2, 40];

const zoom: DrawOption<Choices['zoom']> = {
  argument: '[x,y[,cells]]',
  about: 'a close-up of a maze (default: round the start)',
  view: 'close-up',
  parse(text) {
    const [, x, y, cells] = /^(\d{1,6}),(\d{1,6})(?:,(\d{1,6}))?$/.exec(text) ?? [];
    if (!x) throw new InvalidArgumentError('Name a cell, such as 70,35, after the puzzle’s file.');
    if (Number(cells) < LEAST_CELLS || Number(cells) > MOST_CELLS)
      throw new InvalidArgumentError(`It can be ${LEAST_CELLS} to ${MOST_CELLS} cells across.`);
    return { centre: { x: Number(x), y: Number(y) }, cells: cells ? Number(cells) : undefined };
  },
  check(value, puzzle) {
    const rows = puzzle.trimEnd().split('\n');
    if (typeof value !== 'object' || rows[value.centre.y]?.[value.centre.x]) return;
    const last = `${rows[0].length - 1},${rows.length - 1}`;
    throw new Refusal(`--zoom names a cell outside the maze, which runs from 0,0 to ${last}.`);
  },
};

export const drawings: Drawings<Layers, Choices> = {
  layers: LAYERS,
  views: VIEWS,
  options: { zoom },
  limit: { most: 250_000, unit: 'cells', count: (puzzle) => puzzle.replaceAll('\n', '').length },
  page: {
    layers: [...without(VIEWS.loop, 'inside').layers, 'tracer', 'strips', 'area'],
    scene: ({ maze, ...trace }) => maze && trace.loop && mazeScene({ ...trace, maze }),
  },
  grids,
  figures,
};
