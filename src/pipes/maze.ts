// Text is checked once, when it is read. Any code that has a Maze may rely on a rectangle of known
// symbols with exactly one start.

import { Grid } from '../grid/grid';
import { InputError } from '../grid/input-error';
import { Line, numberedLines } from '../grid/lines';
import { Point } from '../grid/point';
import { Cell, isCell, isRow, placeOf } from './vocabulary';

export interface Maze {
  /** Every cell as it is written, the `S` too. */
  readonly cells: Grid<Cell>;
  /** Where the `S` is. */
  readonly start: Point;
  /** The rows as `numberedLines` (grid/lines.ts) gives them, so that errors can name a place. */
  readonly lines: readonly Line[];
}

/**
 * The maze that `text` draws, one row to a line. Blank lines are not rows.
 *
 * Throws an `InputError`, in any words, for:
 * - a symbol that is not a `Cell`, with its line and column as the `place`;
 * - a row that is not as long as the first, with its line;
 * - a second `S`, with its line and column;
 * - no `S` at all, which needs no place.
 *
 * The second `S` is the second in reading order. If a text has several faults, report any one.
 */
export function parseMaze(text: string): Maze {
  const lines = numberedLines(text);
  const rows = lines.map(readRow);
  requireRectangle(lines);
  return { cells: Grid.fromRows(rows), start: findStart(lines), lines };
}

function readRow({ number, text }: Line): ArrayLike<Cell> {
  if (isRow(text)) return text;
  const symbols = [...text];
  const x = symbols.findIndex((symbol) => !isCell(symbol));
  const message = `A maze is made of | - L J 7 F . and S, but here is ${JSON.stringify(symbols[x])}`;
  throw new InputError(message, { line: number, column: x + 1 });
}

function requireRectangle(lines: readonly Line[]): void {
  const uneven = lines.find(({ text }) => text.length !== lines[0].text.length);
  if (!uneven) return;
  const message = `This row is ${uneven.text.length} wide; the first is ${lines[0].text.length}`;
  throw new InputError(message, { line: uneven.number });
}

function findStart(lines: readonly Line[]): Point {
  const [start, second] = lines.flatMap(({ text }, y) =>
    Array.from(text.matchAll(/S/g), ({ index: x }) => ({ x, y })),
  );
  if (!start) throw new InputError('A maze needs an S to start from, and this one has none');
  if (second) throw new InputError('A maze has one S, but here is another', placeOf(second, lines));
  return start;
}
