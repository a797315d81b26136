import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { move, turn } from '../../src/pipes/directions';
import { entryCorner, traceOutline, tracerMoves } from '../../src/pipes/outline';
import { DIRECTIONS, Turn } from '../../src/pipes/vocabulary';
import { bothWays } from '../support/loops';
import { anyMaze } from '../support/mazes';
import { check } from '../support/property';

const anyCell = fc.record({
  x: fc.integer({ min: 1, max: 99 }),
  y: fc.integer({ min: 1, max: 99 }),
});
const anyHeading = fc.constantFrom(...DIRECTIONS);
const anyTurn = fc.constantFrom(Turn.Straight, Turn.Right, Turn.Left);

test("The tracer's moves lead from one cell's entry corner to the next one's", () => {
  check(
    fc.property(anyCell, anyHeading, anyTurn, (cell, heading, way) => {
      const reached = tracerMoves(heading, way).reduce(move, entryCorner(cell, heading));
      const leaving = turn(heading, way);
      expect(reached).toEqual(entryCorner(move(cell, leaving), leaving));
    }),
    200,
  );
});

test('An outline begins and ends at the entry corner of the first visit', () => {
  check(
    fc.property(anyMaze, ({ text }) => {
      for (const loop of Object.values(bothWays(text))) {
        const outline = traceOutline(loop);
        const home = entryCorner(loop[0].position, loop[0].heading);
        expect([outline[0], outline.at(-1)]).toEqual([home, home]);
      }
    }),
  );
});

test('Each corner of an outline is one move from the one before', () => {
  check(
    fc.property(anyMaze, ({ text }) => {
      for (const outline of Object.values(bothWays(text)).map(traceOutline)) {
        const jumpsTo = outline
          .slice(1)
          .filter((to, at) => Math.hypot(to.x - outline[at].x, to.y - outline[at].y) !== 1);
        expect(jumpsTo).toEqual([]);
      }
    }),
  );
});

test('The tracer makes four moves fewer than the walker inside, and four more outside', () => {
  check(
    fc.property(anyMaze, ({ text, length }) => {
      const { clockwise, anticlockwise } = bothWays(text);
      expect(traceOutline(clockwise).length - 1).toBe(length - 4);
      expect(traceOutline(anticlockwise).length - 1).toBe(length + 4);
    }),
  );
});
