// Once a corner is down, each next tile is forced: the index names it and its place turns it. So
// lay a row, and start the next one under its first tile. The shape is found, never assumed.

import { Grid } from '../grid/grid';
import { InputError } from '../grid/input-error';
import { findCorners } from './corners';
import { placements } from './placement';
import { Arrangement, EdgeIndex, OrientedTile, Place, Tile } from './vocabulary';

interface Box {
  readonly unused: Set<Tile>;
  readonly index: EdgeIndex;
}

/**
 * The jigsaw that grows from `corner`, which lies at the top left and is one of `tiles`. It may be
 * any rectangle from 2×2. Assume that no edges match by chance, though one may be blank, with the
 * hash 0. `index` is the index of `tiles`, and neither is changed.
 *
 * Throws an `InputError` if a tile is missing, or if one is left over. A jigsaw that has lost a
 * whole outer row or column is only a smaller jigsaw. Assume that the tiles are not all in one
 * line: `assemble` refuses those.
 */
export function assembleFrom(
  corner: OrientedTile,
  tiles: readonly Tile[],
  index: EdgeIndex,
): Arrangement {
  const box = { unused: new Set(tiles), index };
  box.unused.delete(corner.tile);
  const rows: OrientedTile[][] = [];
  let first: OrientedTile | undefined = corner;
  while (first) {
    rows.push(layRow(first, rows.at(-1) ?? [], box));
    first = take(first.edges.bottom, { above: first }, box);
  }
  checkComplete(rows, box.unused);
  return Grid.fromRows(rows);
}

/**
 * The finished jigsaw, with any of its corners at the top left, either way round.
 *
 * Throws an `InputError` as `assembleFrom` does, and if the tiles are only one row, or none.
 */
export function assemble(tiles: readonly Tile[], index: EdgeIndex): Arrangement {
  const [corner] = findCorners(tiles, index).flatMap((tile) => placements(tile, {}, index));
  if (!corner) {
    throw new InputError('No tile is a corner. A jigsaw is at least 2×2: a single row is not one.');
  }
  return assembleFrom(corner, tiles, index);
}

// `first`, and then one tile after another to its right, until none fits.
function layRow(first: OrientedTile, rowAbove: readonly OrientedTile[], box: Box): OrientedTile[] {
  const row = [first];
  while (true) {
    const left = row[row.length - 1];
    const next = take(left.edges.right, { left, above: rowAbove.at(row.length) }, box);
    if (!next) return row;
    row.push(next);
  }
}

// Takes the tile with the edge `hash` out of the box, if there is one and it fits `place`.
function take(hash: number, place: Place, { unused, index }: Box): OrientedTile | undefined {
  const tile = index.get(hash)?.find((owner) => unused.has(owner));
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
