// A monster is a list of offsets. Lay its first pixel on each `#` of the sea, and see whether the
// rest are there too. Monsters can share pixels, so what counts is the set that they cover.

import { Grid } from '../grid/grid';
import { Point } from '../grid/point';
import { applySequence } from './transforms';
import { Image, MONSTER, ORIENTATIONS } from './vocabulary';

// An image is a view of views of tiles, so the search reads a plain copy, with its `#`s listed.
interface Scan {
  readonly width: number;
  readonly height: number;
  readonly rows: readonly string[][];
  readonly marks: readonly Point[];
}

/**
 * Where a `MONSTER` is in the image, just as it lies: the top left of the 20×3 box round each one,
 * in any order.
 */
export function findMonsters(image: Image): Point[] {
  const found: Point[] = [];
  eachSighting(scan(image), scan(MONSTER), (x, y) => found.push({ x, y }));
  return found;
}

/** The image, just as it lies, with an `O` in place of each `#` that is part of a monster. */
export function markMonsters(image: Image): Image {
  const isCovered = coverage(scan(image), scan(MONSTER));
  return new Grid(image.width, image.height, (x, y) =>
    isCovered({ x, y }) ? 'O' : image.at(x, y),
  );
}

/**
 * How many `#` pixels are in no monster, with the image in whichever of the eight `ORIENTATIONS`
 * lets monsters cover the most pixels.
 */
export function roughness(image: Image): number {
  const sea = scan(image);
  // Turning the monster finds the same pixels as turning the sea, and the monster is smaller.
  const monsters = ORIENTATIONS.map((orientation) => scan(applySequence(MONSTER, orientation)));
  const covered = monsters.map((monster) => count(sea.marks, coverage(sea, monster)));
  return sea.marks.length - Math.max(...covered);
}

function scan(image: Image): Scan {
  const rows = image.rows();
  const marks: Point[] = [];
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) if (rows[y][x] === '#') marks.push({ x, y });
  }
  return { width: image.width, height: image.height, rows, marks };
}

function eachSighting(sea: Scan, monster: Scan, visit: (x: number, y: number) => void): void {
  const [first] = monster.marks;
  for (const mark of sea.marks) {
    const x = mark.x - first.x;
    const y = mark.y - first.y;
    if (x < 0 || x + monster.width > sea.width) continue;
    if (y < 0 || y + monster.height > sea.height) continue;
    if (monster.marks.every((part) => sea.rows[y + part.y][x + part.x] === '#')) visit(x, y);
  }
}

// The set of pixels that monsters cover, as a test. A `Set` would be too slow for millions.
function coverage(sea: Scan, monster: Scan): (pixel: Point) => boolean {
  const covered = new Uint8Array(sea.width * sea.height);
  eachSighting(sea, monster, (x, y) => {
    for (const part of monster.marks) covered[(y + part.y) * sea.width + x + part.x] = 1;
  });
  return ({ x, y }) => covered[y * sea.width + x] === 1;
}

function count(pixels: readonly Point[], test: (pixel: Point) => boolean): number {
  return pixels.reduce((total, pixel) => (test(pixel) ? total + 1 : total), 0);
}
