// What several steps expect, and one matcher alone cannot say.

import type { DataTable } from '@cucumber/cucumber';
import { expect } from 'expect';
import { InputError } from '../../../src/grid/input-error';
import type { Edges, OrientedTile } from '../../../src/jigsaw/vocabulary';
import { readSequence, showOrientation, showSorted } from './words';

export const SIDES = ['top', 'right', 'bottom', 'left'] as const;

/** An `InputError` that gives a reason, in any words. */
export function expectRefusal(action: () => unknown): void {
  expect(action).toThrow(InputError);
  expect(action).toThrow(/\S/);
}

/** Compares the sides that a table's row has a column for. */
export function expectEdges(yours: Edges, row: Record<string, string>, label = ''): void {
  const sides = SIDES.filter((side) => side in row);
  const show = (edges: Edges | typeof row) =>
    label + sides.map((side) => `${side} ${edges[side]}`).join(', ');
  expect(show(yours)).toBe(show(row));
}

/** Each row of the table is an orientation, with some of the edges that the tile then shows. */
export function expectWaysToInclude(ways: readonly OrientedTile[], table: DataTable): void {
  const names = ways.map((way) => showOrientation(way.orientation));
  for (const row of table.hashes()) {
    const name = showOrientation(readSequence(row.orientation));
    const among = `${name} among the orientations`;
    expect(names.includes(name) ? among : `only ${names.join(', ')}`).toBe(among);
    expectEdges(ways[names.indexOf(name)].edges, row, `${name}: `);
  }
}

export function expectWays(ways: readonly OrientedTile[], table: DataTable): void {
  const expected = table.hashes().map((row) => showOrientation(readSequence(row.orientation)));
  expect(showWays(ways)).toBe(showSorted(expected));
  expectWaysToInclude(ways, table);
}

export function showWays(ways: readonly OrientedTile[]): string {
  return showSorted(ways.map((way) => showOrientation(way.orientation)));
}
