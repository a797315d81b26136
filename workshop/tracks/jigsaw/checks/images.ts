import { createRequire } from 'node:module';
import fc from 'fast-check';
import type { Grid } from '../../../../src/grid/grid';
import type { Image, Sequence, Transform } from '../../../../src/jigsaw/vocabulary';

// The tool imports `workshop/api.ts` too, and must not load src/. So this waits for a check to ask.
const load = createRequire(__filename);
const gridClass = (): typeof Grid => load('../../../../src/grid/grid').Grid;

export function gridFrom<T>(rows: readonly ArrayLike<T>[]): Grid<T> {
  return gridClass().fromRows(rows);
}

export function gridOf<T>(width: number, height: number, at: (x: number, y: number) => T): Grid<T> {
  return new (gridClass())(width, height, at);
}

type Rows<T> = readonly (readonly T[])[];

const mirrored = <T>(rows: Rows<T>): Rows<T> => rows.map((row) => row.toReversed());
const crossed = <T>(rows: Rows<T>): Rows<T> => rows[0].map((_, x) => rows.map((row) => row[x]));

const MOVES: Record<Transform, <T>(rows: Rows<T>) => Rows<T>> = {
  NoOp: (rows) => rows,
  FlipHorizontal: mirrored,
  FlipVertical: (rows) => rows.toReversed(),
  Clockwise90: (rows) => mirrored(crossed(rows)),
  Clockwise180: (rows) => mirrored(rows).toReversed(),
  Clockwise270: (rows) => crossed(rows).toReversed(),
};

export const TRANSFORMS = Object.keys(MOVES) as Transform[];

/** What `applySequence` should give. */
export function moved<T>(image: Grid<T>, sequence: Sequence): Grid<T> {
  return gridFrom(movedRows(image.rows(), sequence));
}

function movedRows<T>(start: Rows<T>, sequence: Sequence): Rows<T> {
  return sequence.reduce((rows, by) => MOVES[by](rows), start);
}

export function showSequence(sequence: Sequence): string {
  return `[${sequence.join(', ')}]`;
}

/** The same for any two sequences that do the same. */
export function effectOf(sequence: Sequence): string {
  return movedRows([[...'01'], [...'23']], sequence).join(' / ');
}

/** A grid whose values all differ: 0, 1, 2 and so on, in reading order. */
export function counting(width: number, height: number): Grid<number> {
  return gridOf(width, height, (x, y) => y * width + x);
}

export function linesOf(image: Grid<unknown>): string[] {
  return image.rows().map((row) => row.join(''));
}

export const anySequence = fc.array(fc.constantFrom(...TRANSFORMS), { maxLength: 5 });
export const anyPixel = fc.constantFrom('.', '#');

export function anyImage(minSide = 1, maxSide = 6): fc.Arbitrary<Image> {
  const side = fc.integer({ min: minSide, max: maxSide });
  const pixels = fc.array(anyPixel, { minLength: maxSide ** 2, maxLength: maxSide ** 2 });
  return fc
    .tuple(side, side, pixels)
    .map(([width, height, all]) => gridOf(width, height, (x, y) => all[y * maxSide + x]));
}
