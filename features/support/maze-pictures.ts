import type { InputError } from '../../src/grid/input-error';
import type { Point } from '../../src/grid/point';
import { expectPicture, expectSameMembers, fail } from './expect';
import { showPlace, showPosition } from './places';
import { listOf } from './shapes';

// Kept for steps that participants have written, which import it from here.
export { listOf };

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

/** Expects an error's place to be one of those at which `picture` has an x. */
export function expectBreak({ place }: InputError, picture: string) {
  const marks = pointsMarked(picture, 'x');
  const allowed = marks.map(({ x, y }) => showPlace({ line: y + 1, column: x + 1 }));
  if (!allowed.includes(showPlace(place))) fail(allowed.join(' or '), showPlace(place));
}
