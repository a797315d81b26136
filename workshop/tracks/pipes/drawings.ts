import { InvalidArgumentError } from 'commander';
import { Refusal } from '../../shared/refusal';
import { Drawings, DrawOption, without } from '../draw/drawings';
import { figures } from './figures';
import { mazeScene } from './page';
import { Choices } from './pictures/geometry';
import { grids } from './pictures/written';
import { LAYERS, Layers } from './trace';
import { VIEWS } from './views';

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
