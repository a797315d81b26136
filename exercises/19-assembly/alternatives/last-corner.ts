// Starts from the last corner, in its other way. Measures the top row, then tries every tile that
// is left in each place.

import { Grid } from '../grid/grid';
import { InputError } from '../grid/input-error';
import { findCorners, isOuterEdge } from './corners';
import { placements } from './placement';
import { Arrangement, EdgeIndex, OrientedTile, Place, Tile } from './vocabulary';

export function assembleFrom(
  corner: OrientedTile,
  tiles: readonly Tile[],
  index: EdgeIndex,
): Arrangement {
  const laid = [corner];
  const layNext = (place: Place): void => {
    for (const tile of tiles) {
      if (laid.some((other) => other.tile === tile)) continue;
      const [fit] = placements(tile, place, index);
      if (fit) return void laid.push(fit);
    }
    throw new InputError('Nothing fits.');
  };
  while (!isOuterEdge(laid[laid.length - 1].edges.right, index)) layNext({ left: laid.at(-1) });
  const width = laid.length;
  while (laid.length < tiles.length || laid.length % width > 0) {
    layNext({ above: laid.at(-width), left: laid.length % width > 0 ? laid.at(-1) : undefined });
  }
  return new Grid(width, laid.length / width, (x, y) => laid[y * width + x]);
}

export function assemble(tiles: readonly Tile[], index: EdgeIndex): Arrangement {
  const last = findCorners(tiles, index).at(-1);
  const corner = last && placements(last, {}, index).at(-1);
  if (!corner) throw new InputError('No corner.');
  return assembleFrom(corner, tiles, index);
}
