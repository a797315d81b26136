// Once a corner is down, each next tile is forced: the index names it and its place turns it. So
// lay tiles in reading order until none fits. The jigsaw's shape is found, never assumed.

import { Grid } from '../grid/grid';
import { InputError } from '../grid/input-error';
import { findCorners } from './corners';
import { placements } from './placement';
import { Arrangement, EdgeIndex, OrientedTile, Place, Tile } from './vocabulary';

/**
 * The jigsaw that grows from `corner`, which lies at the top left and is one of `tiles`. It may be
 * any rectangle from 2×2. Take it that no edges are equal by chance.
 *
 * Throws an `InputError` if a tile is missing, or if one is left over.
 */
export function assembleFrom(
  corner: OrientedTile,
  tiles: readonly Tile[],
  index: EdgeIndex,
): Arrangement {
  const unused = new Set(tiles);
  unused.delete(corner.tile);
  const rows: OrientedTile[][] = [];
  let next: OrientedTile | undefined = corner;
  while (next) {
    const row: OrientedTile[] = [];
    while (next) {
      row.push(next);
      next = take({ left: next, above: rows.at(-1)?.[row.length] }, unused, index);
    }
    rows.push(row);
    next = take({ above: row[0] }, unused, index);
  }
  checkComplete(rows, unused);
  return Grid.fromRows(rows);
}

/**
 * The finished jigsaw, with any of its corners at the top left, either way round.
 *
 * Throws an `InputError` as `assembleFrom` does, and if no tile can be the top left corner.
 */
export function assemble(tiles: readonly Tile[], index: EdgeIndex): Arrangement {
  const [corner] = findCorners(tiles, index).flatMap((tile) => placements(tile, {}, index));
  if (!corner) {
    throw new InputError('No tile is a corner. A jigsaw is at least 2×2: a single row is not one.');
  }
  return assembleFrom(corner, tiles, index);
}

// Takes the tile that fits `place` out of `unused`, if there is one.
function take(place: Place, unused: Set<Tile>, index: EdgeIndex): OrientedTile | undefined {
  const hash = place.left?.edges.right ?? place.above?.edges.bottom;
  const candidates = hash === undefined ? [] : (index.get(hash) ?? []);
  const tile = candidates.find((candidate) => unused.has(candidate));
  const fit = tile && placements(tile, place, index).at(0);
  if (fit) unused.delete(fit.tile);
  return fit;
}

function checkComplete(rows: readonly OrientedTile[][], unused: ReadonlySet<Tile>): void {
  const width = Math.max(2, ...rows.map((row) => row.length));
  const beforeGap = rows.find((row) => row.length < width)?.at(-1);
  if (beforeGap) {
    throw new InputError(`A tile is missing or damaged next to tile ${beforeGap.tile.id}.`);
  }
  const [stray] = unused;
  if (stray) {
    const last = rows[rows.length - 1][0].tile;
    throw new InputError(
      `A tile is missing or damaged next to tile ${last.id}, or else tile ${stray.id} is a stray.`,
    );
  }
}
