// An edge is a row of two symbols, so it is a binary number, and comparing edges is comparing
// numbers. Plain arithmetic does it: JavaScript's bit operators turn the 32nd bit into a sign.

import { Edges, Image, ORIENTATIONS, OrientedTile, Tile, Transform } from './vocabulary';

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
  const edges = edgesOf(tile.pixels);
  const move = (from: Edges, by: Transform): Edges => moveEdges(from, by, tile.pixels.width);
  return ORIENTATIONS.map((orientation) => ({
    tile,
    orientation,
    edges: orientation.reduce(move, edges),
  }));
}

// The same as transforming the pixels and reading them again, but quicker: a transform only sends
// each edge to another side, forwards or backwards.
function moveEdges(edges: Edges, by: Transform, side: number): Edges {
  const { top, right, bottom, left } = edges;
  const back = (hash: number): number => reverseHash(hash, side);
  switch (by) {
    case 'NoOp':
      return edges;
    case 'Clockwise90':
      return { top: back(left), right: top, bottom: back(right), left: bottom };
    case 'Clockwise180':
      return { top: back(bottom), right: back(left), bottom: back(top), left: back(right) };
    case 'Clockwise270':
      return { top: right, right: back(bottom), bottom: left, left: back(top) };
    case 'FlipHorizontal':
      return { top: back(top), right: left, bottom: back(bottom), left: right };
    case 'FlipVertical':
      return { top: bottom, right: back(right), bottom: top, left: back(left) };
  }
}
