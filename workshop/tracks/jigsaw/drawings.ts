import { wholeNumber } from '../../shared/arguments';
import { Refusal } from '../../shared/refusal';
import { Drawings, DrawOption, Figure, figureOf, View, without } from '../draw/drawings';
import { Picture } from '../draw/pictures/picture';
import { unread } from '../draw/pictures/unread';
import { generateJigsaw } from './generator/generate';
import { jigsawScene } from './page';
import { classesPicture, transformsPicture } from './pictures/classes';
import { matchesPicture } from './pictures/matches';
import { grids } from './pictures/pixels';
import { imagePicture, monstersPicture, overviewPicture, sightingsPicture } from './pictures/sea';
import { Choices, orientationsPicture, tilesPicture } from './pictures/tiles';
import { JigsawTrace, Layers, LAYERS } from './trace';

type JigsawView = View<Layers, Choices>;

function ofTiles(draw: (trace: JigsawTrace, choices: Choices) => Picture): JigsawView['draw'] {
  return ({ tiles, ...trace }, choices) =>
    tiles ? draw({ ...trace, tiles }, choices) : unread(trace);
}

const ROLES = ['tiles', 'edges', 'matches', 'roles'] as const;
const LAID = [...ROLES, 'arrangement', 'product'] as const;
const SEAS = [...LAID, 'image', 'seas', 'roughness'] as const;

const VIEWS: Record<string, JigsawView> = {
  overview: {
    about: 'the assembled tiles beside the monsters',
    layers: SEAS,
    draw: ofTiles(overviewPicture),
  },
  tiles: {
    about: 'the assembled tiles, with their ids and transforms',
    layers: LAID,
    draw: ofTiles((trace) => tilesPicture(trace)),
  },
  borders: {
    about: 'the same, with the borders highlighted',
    layers: LAID,
    draw: ofTiles((trace) => tilesPicture(trace, true)),
  },
  image: {
    about: 'the image with the borders removed',
    layers: [...LAID, 'image'],
    draw: ofTiles(imagePicture),
  },
  monsters: { about: 'the monsters picked out', layers: SEAS, draw: ofTiles(monstersPicture) },
  sightings: {
    about: 'the image in all 8 orientations, with the monsters found in each',
    layers: SEAS,
    draw: ofTiles(sightingsPicture),
  },
  orientations: {
    about: 'one tile in all 8 orientations, with its edge hashes',
    layers: ['tiles', 'orientations'],
    draw: ofTiles(orientationsPicture),
    takes: 'tile',
  },
  matches: {
    about: 'the table of matching edges, with the corners marked',
    layers: ROLES,
    draw: ofTiles(matchesPicture),
  },
  transforms: {
    about: 'the shaded test image under each transform',
    layers: ['transforms'],
    draw: transformsPicture,
  },
  classes: {
    about: 'the 18 sequences on the test image, in their 8 classes',
    layers: ['transforms', 'classes'],
    draw: classesPicture,
  },
};

/** The figures of the README and the lessons: where each goes, and what it is drawn from. */
function figures(): Figure<Layers, Choices>[] {
  const { text } = generateJigsaw({ seed: 4, size: 3 });
  const file = 'features/jigsaw/worked-jigsaw.txt';
  return [
    { path: 'docs/images/jigsaw.svg', text, ...VIEWS.overview },
    { path: figureOf('13-equivalence'), ...VIEWS.classes },
    { path: figureOf('15-edges'), file, choices: { tile: 1951 }, ...VIEWS.orientations },
    { path: figureOf('17-corners'), file, ...VIEWS.matches },
    { path: figureOf('19-assembly'), file, ...VIEWS.tiles },
    { path: figureOf('20-image'), file, ...without(VIEWS.overview, 'seas', 'roughness') },
    { path: figureOf('21-monsters'), file, ...VIEWS.sightings },
  ];
}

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
