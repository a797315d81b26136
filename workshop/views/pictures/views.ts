import { PuzzleName } from '../../tracks/generated';
import { classesPicture, transformsPicture } from './jigsaw/classes';
import { matchesPicture } from './jigsaw/matches';
import { imagePicture, monstersPicture, overviewPicture, sightingsPicture } from './jigsaw/sea';
import { JigsawSketch, orientationsPicture, tilesPicture } from './jigsaw/tiles';
import { closeUpPicture } from './maze/close-up';
import { MazeSketch } from './maze/geometry';
import { distancesPicture, turnsPicture } from './maze/labelled';
import { loopPicture } from './maze/loop';
import { stripsPicture } from './maze/strips';
import { Choices, Picture } from './picture';
import { LayerName, Sketch } from './sketch';
import { unread } from './unread';

type Draw<Of> = (sketch: Of, choices: Choices) => Picture;

export interface View {
  readonly about: string;
  /** In the order in which the course adds them. `draw` copes with any that are missing. */
  readonly layers: readonly LayerName[];
  readonly draw: Draw<Sketch>;
  /** The option that means something to this view. */
  readonly takes?: 'zoom' | 'tile';
}

/** Until there is a loop, every view of a maze shows its pipes. */
function ofMaze(draw: Draw<MazeSketch>): Draw<Sketch> {
  return ({ maze, ...sketch }, choices) =>
    maze ? (sketch.loop ? draw : loopPicture)({ ...sketch, maze }, choices) : unread(sketch);
}

function ofTiles(draw: Draw<JigsawSketch>): Draw<Sketch> {
  return ({ tiles, ...sketch }, choices) =>
    tiles ? draw({ ...sketch, tiles }, choices) : unread(sketch);
}

const LOOP = ['maze', 'candidates', 'loop'] as const;
const ROLES = ['tiles', 'edges', 'matches', 'roles'] as const;
const LAID = [...ROLES, 'arrangement', 'product'] as const;
const SEAS = [...LAID, 'image', 'seas', 'roughness'] as const;

/** The first view of each puzzle is its default. */
export const VIEWS: Readonly<Record<PuzzleName, Readonly<Record<string, View>>>> = {
  pipes: {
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
  },
  jigsaw: {
    overview: {
      about: 'the assembled tiles beside the monsters',
      layers: SEAS,
      draw: ofTiles(overviewPicture),
    },
    tiles: {
      about: 'the assembled tiles, with their ids and transforms',
      layers: LAID,
      draw: ofTiles((sketch) => tilesPicture(sketch)),
    },
    borders: {
      about: 'the same, with the borders highlighted',
      layers: LAID,
      draw: ofTiles((sketch) => tilesPicture(sketch, true)),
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
  },
};
