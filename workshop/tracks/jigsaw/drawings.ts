import { Refusal } from '../../shared/refusal';
import { wholeNumber } from '../../shared/arguments';
import { Drawings, DrawOption } from '../draw/drawings';
import { figures } from './figures';
import { jigsawScene } from './page';
import { Choices } from './pictures/tiles';
import { grids } from './pictures/written';
import { LAYERS, Layers } from './trace';
import { VIEWS } from './views';

const tile: DrawOption<number> = {
  argument: '<id>',
  about: 'the tile to show in all orientations (default: the first)',
  view: 'orientations',
  parse: wholeNumber,
  check(wanted, puzzle) {
    const ids = Array.from(puzzle.matchAll(/^Tile (\d+):/gm), ([, id]) => Number(id));
    if (!ids.includes(wanted))
      throw new Refusal(`There is no tile ${wanted}. The first are ${ids.slice(0, 4).join(', ')}.`);
  },
};

export const drawings: Drawings<Layers, Choices> = {
  layers: LAYERS,
  views: VIEWS,
  options: { tile },
  limit: { most: 250_000, unit: 'pixels', count: (puzzle) => puzzle.replace(/[^#.]+/g, '').length },
  page: {
    layers: [...VIEWS.overview.layers, 'ways'],
    scene: ({ arrangement, ...trace }) => arrangement && jigsawScene({ ...trace, arrangement }),
  },
  grids,
  figures,
};
