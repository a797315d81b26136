// An edge is a row of two symbols, so it is a binary number, and comparing edges is comparing
// numbers. Plain arithmetic does it: JavaScript's bit operators turn the 32nd bit into a sign.

import { applySequence } from './transforms';
import { Edges, Image, ORIENTATIONS, OrientedTile, Tile } from './vocabulary';

/**
 * Up to 32 pixels read as a binary number: `#` is 1, `.` is 0, and the first is the high bit. The
 * hash is never negative, and `pixels` is not changed.
 */
export function edgeHash(pixels: readonly string[]): number {
  return pixels.reduce((hash, pixel) => hash * 2 + (pixel === '#' ? 1 : 0), 0);
}

/** The hash of the same edge, `length` pixels long, read from its other end. */
export function reverseHash(hash: number, length: number): number {
  let reversed = 0;
  for (let bit = 0, rest = hash; bit < length; bit++, rest = Math.floor(rest / 2)) {
    reversed = reversed * 2 + (rest % 2);
  }
  return reversed;
}

/** Any rectangle's hashes. Top and bottom read left to right; left and right, top to bottom. */
export function edgesOf(image: Image): Edges {
  return {
    top: edgeHash(image.row(0)),
    right: edgeHash(image.column(image.width - 1)),
    bottom: edgeHash(image.row(image.height - 1)),
    left: edgeHash(image.column(0)),
  };
}

/**
 * The tile in each of the eight `ORIENTATIONS`, in any order, with the edges that it then shows.
 * Each holds the same `tile` object that was given, not a copy: its pixels are not moved.
 */
export function orientationsOf(tile: Tile): OrientedTile[] {
  return ORIENTATIONS.map((orientation) => ({
    tile,
    orientation,
    edges: edgesOf(applySequence(tile.pixels, orientation)),
  }));
}
