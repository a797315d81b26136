import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseMaze } from '../../src/pipes/maze';
import { connectedSides, pipeAt, startCandidates } from '../../src/pipes/start';
import { anyMaze, mirrored, pointsWhere, rotated, rowsOf } from '../support/mazes';
import { check } from '../support/property';

/** Nine cells of anything, with the S in any of them. */
const anySurroundings = fc
  .tuple(fc.array(fc.constantFrom(...'.-|LJ7F'), { minLength: 9, maxLength: 9 }), fc.nat(8))
  .map(([cells, at]) =>
    cells
      .with(at, 'S')
      .join('')
      .replace(/...(?!$)/g, '$&\n'),
  );

test('Every pipe of a maze shows, and nothing else does', () => {
  check(
    fc.property(anyMaze, ({ text }) => {
      const [maze, rows] = [parseMaze(text), rowsOf(text)];
      const shown = pointsWhere(rows, /./).map((point) => pipeAt(maze, point) ?? '.');
      expect(shown.join('')).toBe(rows.join('').replace('S', '.'));
    }),
  );
});

test('The pipe that S really hides is always a candidate', () => {
  check(
    fc.property(anyMaze, ({ text, plan, start }) => {
      expect(startCandidates(parseMaze(text))).toContain(plan[start.y][start.x]);
    }),
  );
});

test('There is one candidate for each pair of connected sides', () => {
  check(
    fc.property(anySurroundings, (text) => {
      const maze = parseMaze(text);
      expect(startCandidates(maze)).toHaveLength([0, 0, 1, 3, 6][connectedSides(maze).length]);
    }),
    200,
  );
});

test.each([
  ['Rotating', rotated],
  ['Mirroring', mirrored],
])('%s the maze does the same to its candidates', (_, change) => {
  check(
    fc.property(anySurroundings, (text) => {
      const expected = startCandidates(parseMaze(text)).map(change);
      expect(startCandidates(parseMaze(change(text))).toSorted()).toEqual(expected.sort());
    }),
    200,
  );
});
