// A layout is which tile is in which place. Turned or mirrored, it is still the same layout.

import type { DataTable } from '@cucumber/cucumber';
import { expect } from 'expect';
import { Grid } from '../../../src/grid/grid';
import { applySequence } from '../../../src/jigsaw/transforms';
import { Arrangement, ORIENTATIONS } from '../../../src/jigsaw/vocabulary';
import { showGrid } from './words';

export function layoutOf(arrangement: Arrangement): Grid<number> {
  return new Grid(arrangement.width, arrangement.height, (x, y) => arrangement.at(x, y)?.tile.id);
}

/** The grid as text, in each of the eight orientations. */
export function viewsOf(grid: Grid<number | string>): string[] {
  return ORIENTATIONS.map((orientation) => showGrid(applySequence(grid, orientation), ' '));
}

export function expectLayout(arrangement: Arrangement, table: DataTable): void {
  const views = viewsOf(Grid.fromRows(table.raw().map((row) => row.map(Number))));
  const yours = showGrid(layoutOf(arrangement), ' ');
  expect(yours).toBe(views.includes(yours) ? yours : views[0]);
}

/** Wherever two tiles touch, their pixels must be equal. */
export function expectToFit(arrangement: Arrangement): void {
  const pixelsAt = (x: number, y: number) => {
    const { tile, orientation } = arrangement.at(x, y);
    return applySequence(tile.pixels, orientation);
  };
  for (const { x, y } of arrangement.points()) {
    const here = pixelsAt(x, y);
    const last = here.width - 1;
    const expectEdge = (side: string, yours: string[], touching: string[]) => {
      const label = `tile ${arrangement.at(x, y).tile.id} with the ${side} edge `;
      expect(label + yours.join('')).toBe(label + touching.join(''));
    };
    if (x > 0) expectEdge('left', here.column(0), pixelsAt(x - 1, y).column(last));
    if (y > 0) expectEdge('top', here.row(0), pixelsAt(x, y - 1).row(last));
  }
}
