import { Picture } from '../draw/pictures/picture';
import { unread } from '../draw/pictures/unread';
import { View } from '../draw/drawings';
import { classesPicture, transformsPicture } from './pictures/classes';
import { matchesPicture } from './pictures/matches';
import { imagePicture, monstersPicture, overviewPicture, sightingsPicture } from './pictures/sea';
import { Choices, orientationsPicture, tilesPicture } from './pictures/tiles';
import { JigsawTrace, Layers } from './trace';

type JigsawView = View<Layers, Choices>;

function ofTiles(draw: (trace: JigsawTrace, choices: Choices) => Picture): JigsawView['draw'] {
  return ({ tiles, ...trace }, choices) =>
    tiles ? draw({ ...trace, tiles }, choices) : unread(trace);
}

const ROLES = ['tiles', 'edges', 'matches', 'roles'] as const;
const LAID = [...ROLES, 'arrangement', 'product'] as const;
const SEAS = [...LAID, 'image', 'seas', 'roughness'] as const;

export const VIEWS: Record<string, JigsawView> = {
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
