import { expect, test } from '@jest/globals';
import { Mismatch } from '../checks/mismatch';
import { problemOf } from './problem';

test.each([
  [
    '(0 , import_maze.parseMaze)(...).cells is not iterable',
    'parseMaze(...).cells is not iterable',
  ],
  ['(0 , directions_1.leftOf) is not a function', 'leftOf is not a function'],
  ['nothing at (0, 0)', 'nothing at (0, 0)'],
])('the TypeError "%s" names things as they were written', (compiled, written) => {
  expect(problemOf(new TypeError(compiled), '/kata').message).toBe(`TypeError: ${written}`);
});

test('a comparison is left word for word', () => {
  const message = 'expected   (0, y)\nyours      tile_1.top';
  expect(problemOf(new Mismatch(message), '/kata').message).toBe(message);
});
