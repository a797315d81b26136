// The sea's `#`s are a set of points, and so are a monster's. A monster is wherever all of its
// points land in the sea's. Monsters can share pixels, so what counts is the set that they cover.

import { Grid } from '../grid/grid';
import { Point } from '../grid/point';
import { PointSet } from '../grid/point-set';
import { applySequence } from './transforms';
import { Image, MONSTER, ORIENTATIONS } from './vocabulary';

/**
 * Where a `MONSTER` is in the image, just as it lies: the top left of the 20×3 box round each one,
 * once each and in any order. Monsters may overlap, and the image may be any size.
 */
export function findMonsters(image: Image): Point[] {
  return sightings(marksOf(MONSTER), marksOf(image));
}

/**
 * The image, just as it lies, with an `O` in place of each `#` that is part of a monster. The given
 * image is not changed.
 */
export function markMonsters(image: Image): Image {
  const covered = coveredBy(marksOf(MONSTER), marksOf(image));
  return new Grid(image.width, image.height, (x, y) =>
    covered.has({ x, y }) ? 'O' : image.at(x, y),
  );
}

/**
 * How many `#` pixels are in no monster, with the image in whichever of the eight `ORIENTATIONS`
 * lets monsters cover the most pixels. With no monster in any of them, every `#` counts.
 */
export function roughness(image: Image): number {
  const sea = marksOf(image);
  // Turning the monster finds the same pixels as turning the sea, and the monster is smaller.
  const monsters = ORIENTATIONS.map((orientation) => marksOf(applySequence(MONSTER, orientation)));
  const covered = monsters.map((monster) => coveredBy(monster, sea).size);
  return sea.size - Math.max(...covered);
}

function marksOf(image: Image): PointSet {
  return PointSet.where(image, '#');
}

// Lays the monster's first point on each point of the sea, and sees whether the rest are there too.
function sightings(monster: PointSet, sea: PointSet): Point[] {
  const [first, ...rest] = monster.points;
  const offsets = rest.map((part) => minus(part, first));
  return sea.points
    .filter((mark) => offsets.every((offset) => sea.has(plus(mark, offset))))
    .map((mark) => minus(mark, first));
}

function coveredBy(monster: PointSet, sea: PointSet): PointSet {
  const covered = new PointSet(sea.width, sea.height);
  for (const box of sightings(monster, sea)) {
    for (const part of monster.points) covered.add(plus(box, part));
  }
  return covered;
}

function plus(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}
