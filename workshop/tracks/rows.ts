// Grids of symbols, as the generators, the checks and the pictures all hold them.

import type { Point } from '../../src/grid/point';

export type { Point };

/** One string to a row. */
export type Rows = readonly string[];

export function times<T>(count: number, make: (index: number) => T): T[] {
  const made: T[] = [];
  for (let index = 0; index < count; index++) made.push(make(index));
  return made;
}

/** The points whose symbol matches, in reading order. */
export function cellsWhere(rows: Rows, symbol: RegExp): Point[] {
  const everyOne = new RegExp(symbol, 'g');
  return rows.flatMap((row, y) =>
    [...row.matchAll(everyOne)].map(({ index }) => ({ x: index, y })),
  );
}

/** One of the eight ways to lie, numbered 0 to 7: each bit is a mirror. */
export function orient(rows: Rows, way: number): Rows {
  const column = (x: number): string => rows.reduce((symbols, row) => symbols + row[x], '');
  const crossed = way & 1 ? times(rows[0].length, column) : rows;
  const mirrored = way & 2 ? crossed.map(backwards) : crossed;
  return way & 4 ? mirrored.toReversed() : mirrored;
}

export function backwards(row: string): string {
  let reversed = '';
  for (const symbol of row) reversed = symbol + reversed;
  return reversed;
}
