import { inspect } from 'node:util';
import { expect, test } from '@jest/globals';
import { Grid } from '../../src/grid/grid';

const grid = Grid.fromRows(['abc', 'def']);

test('x picks the column and y the row', () => {
  expect([grid.width, grid.height, grid.at(2, 0)]).toEqual([3, 2, 'c']);
  expect([grid.row(1), grid.column(1)]).toEqual([[...'def'], [...'be']]);
  expect(grid.points().map(({ x, y }) => grid.at(x, y))).toEqual([...'abcdef']);
  expect(inspect(grid)).toBe('Grid 3×2\na b c\nd e f');
});

test('A grid ends at its four borders', () => {
  for (const [x, y] of [
    [-1, 0],
    [3, 0],
    [0, -1],
    [0, 2],
  ]) {
    expect(grid.contains({ x, y })).toBe(false);
    expect(() => grid.at(x, y)).toThrow('is outside a grid 3 wide, 2 high');
  }
  expect(grid.contains({ x: 2, y: 1 })).toBe(true);
});
