// The corners can be found without laying a single tile: count neighbours. This assumes that no
// edges are equal by chance, which holds for ordinary puzzles.

import { neighboursOf, possibleHashes } from './matching';
import { EdgeIndex, Role, Tile } from './vocabulary';

const ROLE_BY_NEIGHBOURS: Partial<Record<number, Role>> = {
  2: 'corner',
  3: 'border',
  4: 'interior',
};

/**
 * Where the tile belongs, going by how many neighbours it has among the tiles in `index`.
 * `undefined` if no tile of a jigsaw could have so few, or so many.
 */
export function roleOf(tile: Tile, index: EdgeIndex): Role | undefined {
  return ROLE_BY_NEIGHBOURS[neighboursOf(tile, index).length];
}

/** Those of `tiles` that are corners, in any order. */
export function findCorners(tiles: readonly Tile[], index: EdgeIndex): Tile[] {
  return tiles.filter((tile) => roleOf(tile, index) === 'corner');
}

/** Whether `hash`, which some tile in `index` can show, is an edge that no second tile can. */
export function isOuterEdge(hash: number, index: EdgeIndex): boolean {
  return index.get(hash)?.length === 1;
}

/** The hashes of the tile's outer edges, read both ways, once each and in any order. */
export function outerEdges(tile: Tile, index: EdgeIndex): number[] {
  return possibleHashes(tile).filter((hash) => isOuterEdge(hash, index));
}

/** The ids of `corners` multiplied together, exactly. */
export function cornerProduct(corners: readonly Tile[]): bigint {
  return corners.reduce((product, { id }) => product * BigInt(id), 1n);
}
