import fc from 'fast-check';
import type { Point } from '../../src/grid/point';
import { buildMaze, BuiltMaze } from '../../workshop/tracks/pipes/generator/generate';
import { seed } from './property';

const KINDS = [
  [],
  ['roomy'],
  ['decoys'],
  ['decoys', 'roomy'],
  ['decoys', 'start-on-border'],
  ['start-on-border'],
  ['start-in-corner'],
  ['packed'],
  ['tiny-loop'],
];

const anySide = fc.integer({ min: 3, max: 12 });

/** A small maze with known answers. It shrinks towards 3×3, and draws itself. */
export const anyMaze: fc.Arbitrary<BuiltMaze> = fc
  .record({
    size: anySide,
    height: anySide,
    kinds: fc.constantFrom(...KINDS),
    seed: fc.noShrink(fc.nat()),
  })
  .map((options) => {
    const built = buildMaze(options);
    return { ...built, toString: () => `maze:\n${built.text.trimEnd()}` };
  });

/** 140×140, with a loop of about 14,000 cells, like a real input. */
export function fullSizeMaze(): BuiltMaze {
  return buildMaze({ seed });
}

/** Names that maze in a failure, with the command that prints it. */
export const FULL_SIZE = `the maze of "npm run kata -- generate pipes --seed ${seed}"`;

/** The points of a picture whose symbol matches, in reading order. */
export function pointsWhere(rows: readonly string[], symbol: RegExp): Point[] {
  return rows.flatMap((row, y) => [...row].flatMap((is, x) => (symbol.test(is) ? [{ x, y }] : [])));
}

export function rowsOf(text: string): string[] {
  return text.trimEnd().split('\n');
}

/** The maze with `symbol` written over the cell at a point. */
export function overwritten(text: string, { x, y }: Point, symbol: string): string {
  const rows = rowsOf(text);
  return rows.with(y, rows[y].slice(0, x) + symbol + rows[y].slice(x + 1)).join('\n');
}

/** The maze after a quarter turn clockwise. */
export function rotated(text: string): string {
  const rows = rowsOf(text).reverse();
  const columns = [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
  return swapped(columns.join('\n'), '-|F7JL', '|-7JLF');
}

/** The maze with east and west exchanged. */
export function mirrored(text: string): string {
  const rows = rowsOf(text).map((row) => [...row].reverse().join(''));
  return swapped(rows.join('\n'), 'F7JL', '7FLJ');
}

function swapped(text: string, from: string, to: string): string {
  return [...text].map((symbol) => to[from.indexOf(symbol)] ?? symbol).join('');
}
