// Hashes by way of binary text, and orientations of its own, in another order and by other names.

import { applySequence } from './transforms';
import { Edges, Image, OrientedTile, ROTATIONS, Sequence, Tile } from './vocabulary';

export function edgeHash(pixels: readonly string[]): number {
  return parseInt(pixels.map((pixel) => (pixel === '#' ? '1' : '0')).join(''), 2);
}

export function reverseHash(hash: number, length: number): number {
  return parseInt([...hash.toString(2).padStart(length, '0')].reverse().join(''), 2);
}

export function edgesOf(image: Image): Edges {
  return {
    left: edgeHash(image.column(0)),
    right: edgeHash(image.column(image.width - 1)),
    top: edgeHash(image.row(0)),
    bottom: edgeHash(image.row(image.height - 1)),
  };
}

export function orientationsOf(tile: Tile): OrientedTile[] {
  const faceUp: Sequence[] = [...ROTATIONS.map((rotation) => [rotation]), []];
  const faceDown = faceUp.map((turn): Sequence => ['FlipHorizontal', ...turn]);
  return [...faceDown, ...faceUp].map((orientation) => ({
    tile,
    orientation,
    edges: edgesOf(applySequence(tile.pixels, orientation)),
  }));
}
