// A monster is a list of offsets, to be tried at every position. Monsters can share pixels, so
// what counts is the set of pixels that they cover, not how many monsters there are.

import { Grid } from '../grid/grid';
import { Point } from '../grid/point';
import { applySequence } from './transforms';
import { Image, MONSTER, ORIENTATIONS } from './vocabulary';

const BODY = MONSTER.points().filter(({ x, y }) => MONSTER.at(x, y) === '#');

/**
 * Where a `MONSTER` is in the image, just as it lies: the top left of the 20×3 box round each one,
 * in any order.
 */
export function findMonsters(image: Image): Point[] {
  const found: Point[] = [];
  for (let y = 0; y + MONSTER.height <= image.height; y++) {
    for (let x = 0; x + MONSTER.width <= image.width; x++) {
      if (BODY.every((part) => image.at(x + part.x, y + part.y) === '#')) found.push({ x, y });
    }
  }
  return found;
}

/** The image, just as it lies, with an `O` in place of each `#` that is part of a monster. */
export function markMonsters(image: Image): Image {
  const covered = coverage(image);
  return new Grid(image.width, image.height, (x, y) =>
    covered[y * image.width + x] ? 'O' : image.at(x, y),
  );
}

/**
 * How many `#` pixels are in no monster, with the image in whichever of the eight `ORIENTATIONS`
 * lets monsters cover the most pixels.
 */
export function roughness(image: Image): number {
  // The image is a view of views of tiles, and is about to be read eight times: copy it once.
  const rows = image.rows();
  const sea = Grid.fromRows(rows);
  const covered = ORIENTATIONS.map((orientation) => sum(coverage(applySequence(sea, orientation))));
  const waves = rows.map((row) => row.filter((pixel) => pixel === '#').length);
  return sum(waves) - Math.max(...covered);
}

// The set of pixels that monsters cover: for each pixel in reading order, 1 if it is in the set.
function coverage(image: Image): Uint8Array {
  const covered = new Uint8Array(image.width * image.height);
  for (const { x, y } of findMonsters(image)) {
    for (const part of BODY) covered[(y + part.y) * image.width + x + part.x] = 1;
  }
  return covered;
}

function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}
