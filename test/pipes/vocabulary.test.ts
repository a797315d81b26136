import { expect, test } from '@jest/globals';
import { numberedLines } from '../../src/grid/lines';
import { placeOf } from '../../src/pipes/vocabulary';

const lines = numberedLines('S7\n\nLJ');

test('A place counts from 1, blank lines too', () => {
  expect(placeOf({ x: 1, y: 1 }, lines)).toEqual({ line: 3, column: 2 });
});

test.each([
  { x: 0, y: -1 },
  { x: 0, y: 2 },
  { x: -1, y: 0 },
])('($x, $y) has no place, and the error says why', (point) => {
  expect(() => placeOf(point, lines)).toThrow('is outside the maze');
});
