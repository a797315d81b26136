// Taking tiles out of a scenario's box, and laying them as the scenario says.

import type { DataTable } from '@cucumber/cucumber';
import { Grid } from '../../../src/grid/grid';
import { edgesOf } from '../../../src/jigsaw/edges';
import { applySequence } from '../../../src/jigsaw/transforms';
import type { Arrangement, OrientedTile, Sequence, Tile } from '../../../src/jigsaw/vocabulary';
import { readSequence } from './words';

export function tileOf(tiles: readonly Tile[], id: number): Tile {
  const tile = tiles.find((candidate) => candidate.id === id);
  if (!tile) throw new Error(`This scenario has no tile ${id}`);
  return tile;
}

export function lay(tile: Tile, orientation: Sequence): OrientedTile {
  return { tile, orientation, edges: edgesOf(applySequence(tile.pixels, orientation)) };
}

/** Reads a table whose cells are like `1951 FlipVertical`. An id alone lies as it was given. */
export function layOut(tiles: readonly Tile[], table: DataTable): Arrangement {
  const read = (cell: string) => {
    const [id, ...sequence] = cell.split(' ');
    return lay(tileOf(tiles, Number(id)), readSequence(sequence.join(' ') || 'NoOp'));
  };
  return Grid.fromRows(table.raw().map((row) => row.map(read)));
}
