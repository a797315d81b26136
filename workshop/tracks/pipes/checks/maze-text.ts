import type { Point } from '../../../../src/grid/point';

export function mazeRows(text: string): string[] {
  return text.trimEnd().split('\n');
}

/** The points of a picture whose symbol matches, in reading order. */
export function cellsWhere(rows: readonly string[], symbol: RegExp): Point[] {
  return rows.flatMap((row, y) => [...row].flatMap((is, x) => (symbol.test(is) ? [{ x, y }] : [])));
}

/** The maze with `symbol` written over the cell at a point. */
export function withCell(text: string, { x, y }: Point, symbol: string): string {
  const rows = mazeRows(text);
  return rows.with(y, rows[y].slice(0, x) + symbol + rows[y].slice(x + 1)).join('\n');
}

/** The maze in its four rotations, each also mirrored. */
export function eightMazesOf(text: string): string[] {
  const rotations = [text.trimEnd()];
  for (let n = 0; n < 3; n++) rotations.push(rotated(rotations[n]));
  return [...rotations, ...rotations.map(mirrored)];
}

function rotated(text: string): string {
  const rows = mazeRows(text).reverse();
  const columns = [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
  return swapped(columns.join('\n'), '-|F7JL', '|-7JLF');
}

function mirrored(text: string): string {
  const rows = mazeRows(text).map((row) => [...row].reverse().join(''));
  return swapped(rows.join('\n'), 'F7JL', '7FLJ');
}

function swapped(text: string, from: string, to: string): string {
  return [...text].map((symbol) => to[from.indexOf(symbol)] ?? symbol).join('');
}
