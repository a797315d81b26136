// However a tile lies, it shows the same four edges, each forwards or backwards. File every tile
// under those eight hashes, and finding its neighbours takes eight look-ups, not a search.

import { edgesOf, reverseHash } from './edges';
import { EdgeIndex, Edges, Tile } from './vocabulary';

/** Whether two tiles fit side by side, just as they lie. */
export function fitSideBySide(left: Edges, right: Edges): boolean {
  return left.right === right.left;
}

/** Whether two tiles fit one above the other, just as they lie. */
export function fitStacked(upper: Edges, lower: Edges): boolean {
  return upper.bottom === lower.top;
}

/** Every hash that the tile can show in some orientation, once each and in any order. */
export function possibleHashes(tile: Tile): number[] {
  const forwards = Object.values(edgesOf(tile.pixels));
  const backwards = forwards.map((hash) => reverseHash(hash, tile.pixels.width));
  return [...new Set([...forwards, ...backwards])];
}

/**
 * For each hash that any of the tiles can show, the tiles that can show it, once each and in any
 * order. The index holds the same tile objects that were given, and `tiles` is not changed.
 */
export function indexEdges(tiles: readonly Tile[]): EdgeIndex {
  const index = new Map<number, Tile[]>();
  for (const tile of tiles) {
    for (const hash of possibleHashes(tile)) {
      const owners = index.get(hash);
      if (owners) owners.push(tile);
      else index.set(hash, [tile]);
    }
  }
  return index;
}

/**
 * The other tiles in `index` that can share an edge with `tile`, once each and in any order. `tile`
 * is itself in the index, which is not changed. Tell tiles apart with `===` or by id: no two have
 * the same id, but two may have the same pixels.
 */
export function neighboursOf(tile: Tile, index: EdgeIndex): Tile[] {
  const neighbours = new Set<Tile>();
  // Tiles are filed under both readings of an edge, so one reading is enough to look them up.
  for (const hash of Object.values(edgesOf(tile.pixels))) {
    for (const owner of index.get(hash) ?? []) neighbours.add(owner);
  }
  neighbours.delete(tile);
  return [...neighbours];
}
