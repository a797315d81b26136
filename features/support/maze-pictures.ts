import type { Point } from '../../src/grid/point';
import { expectPicture, expectSameMembers, fail, show } from './expect';
import { showPosition } from './places';

/** The points that a text such as `(1, 2) (2, 2)` lists. */
export function pointsListed(text: string): Point[] {
  return [...text.matchAll(/\( *(-?\d+) *, *(-?\d+) *\)/g)].map(([, x, y]) => ({ x: +x, y: +y }));
}

/** The points at which `picture` has `mark`. */
export function pointsMarked(picture: string, mark: string): Point[] {
  return picture
    .split('\n')
    .flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === mark ? [{ x, y }] : [])));
}

/** Expects the points, in any order and once each, at which `picture` has `mark` over the maze. */
export function expectMarks(points: readonly Point[], picture: string, mark: string, maze: string) {
  const yours = new Set(listOf(points).map(showPosition));
  const under = maze.split('\n');
  const expected = picture.split('\n');
  const symbolAt = (x: number, y: number) => {
    if (yours.has(showPosition({ x, y }))) return mark;
    return expected[y][x] === mark ? under[y]?.[x] : expected[y][x];
  };
  const drawn = expected.map((row, y) => [...row].map((_, x) => symbolAt(x, y)));
  expectPicture(drawn, expected, under);
  // A picture cannot show a point that comes twice, or lies outside it.
  expectSameMembers(points, pointsMarked(picture, mark), showPosition);
}

/** Fails in words, rather than with a `TypeError` in a step, if a function gave no list. */
export function listOf<T>(value: readonly T[]): readonly T[] {
  return Array.isArray(value) ? value : fail('a list', show(value));
}
