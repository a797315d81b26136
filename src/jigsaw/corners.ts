// The corners can be found without laying a single tile: count neighbours. This assumes that no
// edges match by chance, which holds for ordinary puzzles.

import { neighboursOf, possibleHashes } from './matching';
import { EdgeIndex, Role, Tile } from './vocabulary';

const ROLE_BY_NEIGHBOURS: Partial<Record<number, Role>> = {
  2: 'corner',
  3: 'border',
  4: 'interior',
};

/**
 * Where the tile belongs, by how many neighbours it has among the tiles in `index`: 2 make a
 * corner, 3 a border tile and 4 an interior tile. `undefined` for any other number.
 */
export function roleOf(tile: Tile, index: EdgeIndex): Role | undefined {
  return ROLE_BY_NEIGHBOURS[neighboursOf(tile, index).length];
}

/** All of `tiles` whose role is corner, however many, in any order. `tiles` is not changed. */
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

/** The ids of the four `corners` multiplied together, exactly. */
export function cornerProduct(corners: readonly Tile[]): bigint {
  return corners.reduce((product, { id }) => product * BigInt(id), 1n);
}
