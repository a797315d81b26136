// Reads the pixels only once. Each transform then moves the four hashes from side to side.

import { Edges, Image, ORIENTATIONS, OrientedTile, Tile, Transform } from './vocabulary';

export function edgeHash(pixels: readonly string[]): number {
  return pixels.reduce((hash, pixel) => hash * 2 + (pixel === '#' ? 1 : 0), 0);
}

export function reverseHash(hash: number, length: number): number {
  let reversed = 0;
  for (let bit = 0, rest = hash; bit < length; bit++, rest = Math.floor(rest / 2)) {
    reversed = reversed * 2 + (rest % 2);
  }
  return reversed;
}

export function edgesOf(image: Image): Edges {
  return {
    top: edgeHash(image.row(0)),
    right: edgeHash(image.column(image.width - 1)),
    bottom: edgeHash(image.row(image.height - 1)),
    left: edgeHash(image.column(0)),
  };
}

export function orientationsOf(tile: Tile): OrientedTile[] {
  const edges = edgesOf(tile.pixels);
  const move = (from: Edges, by: Transform): Edges => moveEdges(from, by, tile.pixels.width);
  return ORIENTATIONS.map((orientation) => ({
    tile,
    orientation,
    edges: orientation.reduce(move, edges),
  }));
}

// A transform only sends each edge to another side, forwards or backwards.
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
