// What several steps expect, and one matcher alone cannot say.

import { expect } from 'expect';
import { InputError, TextPlace } from '../../../src/grid/input-error';
import { Point, samePoint } from '../../../src/grid/point';
import { showPosition } from './words';

/** `toBe` tells -0 from 0, but both are right: in JavaScript, 0 * -1 is -0. */
export function expectNumber(yours: number, expected: number): void {
  expect(yours === 0 ? 0 : yours).toBe(expected);
}

export function expectOneOf(yours: string, allowed: readonly string[]): void {
  expect(yours).toBe(allowed.includes(yours) ? yours : allowed.join(' or '));
}

/** An `InputError` that gives a reason, in any words. */
export function expectRefusal(action: () => unknown): void {
  expect(action).toThrow(InputError);
  expect(action).toThrow(/\S/);
}

/** Expects a refusal, and gives the place that it names. */
export function placeOfRefusal(action: () => unknown): TextPlace | undefined {
  expectRefusal(action);
  try {
    action();
  } catch (error) {
    if (error instanceof InputError) return error.place;
    throw error;
  }
}

/** The points at which `picture` has `mark`. */
export function pointsMarked(picture: string, mark: string): Point[] {
  return picture
    .split('\n')
    .flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === mark ? [{ x, y }] : [])));
}

/** Expects the points, in any order, at which `picture` has `mark` written over `maze`. */
export function expectMarks(yours: readonly Point[], picture: string, mark: string, maze: string) {
  const under = maze.split('\n');
  const redraw = (symbol: string, x: number, y: number) => {
    if (yours.some((point) => samePoint(point, { x, y }))) return mark;
    return symbol === mark ? under[y][x] : symbol;
  };
  const rows = picture.split('\n').map((row, y) => [...row].map((is, x) => redraw(is, x, y)));
  expect(rows.map((row) => row.join('')).join('\n')).toBe(picture);

  // A picture cannot show a point that comes twice, or lies outside it.
  const marked = pointsMarked(picture, mark);
  expect(yours.map(showPosition).sort()).toEqual(marked.map(showPosition).sort());
}
