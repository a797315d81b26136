// Once a corner is down, each next tile is forced: the index names it and its place turns it. So
// lay the first column, and then a row from each of its tiles. The shape is found, never assumed.

import { Grid } from '../grid/grid';
import { InputError } from '../grid/input-error';
import { findCorners } from './corners';
import { placements } from './placement';
import { Arrangement, EdgeIndex, OrientedTile, Place, Tile } from './vocabulary';

interface Box {
  readonly unused: Set<Tile>;
  readonly index: EdgeIndex;
}

type NextPlace = (laid: readonly OrientedTile[]) => Place;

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
  const below: NextPlace = (column) => ({ above: column.at(-1) });
  const beside: NextPlace = (row) => ({ left: row.at(-1), above: rows.at(-1)?.[row.length] });
  for (const first of layLine(corner, below, box)) rows.push(layLine(first, beside, box));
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

// A row or a column: `first`, and then a tile in each next place, until none fits.
function layLine(first: OrientedTile, nextPlace: NextPlace, box: Box): OrientedTile[] {
  const line = [first];
  while (true) {
    const next = take(nextPlace(line), box);
    if (!next) return line;
    line.push(next);
  }
}

// Takes the tile that fits `place` out of the box, if there is one.
function take(place: Place, { unused, index }: Box): OrientedTile | undefined {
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
