import { test } from '@jest/globals';
import fc from 'fast-check';
import { showPosition } from '../../features/support/places';
import { move, turn } from '../../src/pipes/directions';
import { entryCorner, traceOutline, tracerMoves } from '../../src/pipes/outline';
import { DIRECTIONS, Turn } from '../../src/pipes/vocabulary';
import { expectSame, expectThat } from '../support/expect';
import { eachWay } from '../support/loops';
import { anyMaze } from '../support/mazes';
import { check, given } from '../support/property';
import { showDirection, showTurn } from '../support/words';

const anyCell = fc.record({
  x: fc.integer({ min: 1, max: 99 }),
  y: fc.integer({ min: 1, max: 99 }),
});
const anyHeading = fc.constantFrom(...DIRECTIONS);
const anyTurn = fc.constantFrom(Turn.Straight, Turn.Right, Turn.Left);

test("The tracer's moves lead from one cell's entry corner to the next one's", () => {
  check(
    fc.property(anyCell, anyHeading, anyTurn, (cell, heading, way) => {
      given({ cell: showPosition(cell), heading: showDirection(heading), way: showTurn(way) });
      const [corner, moves] = [entryCorner(cell, heading), tracerMoves(heading, way)];
      given({
        'your entryCorner': showPosition(corner),
        'your tracerMoves': `[${moves.map(showDirection).join(', ')}]`,
      });
      const leaving = turn(heading, way);
      const [reached, next] = [
        moves.reduce(move, corner),
        entryCorner(move(cell, leaving), leaving),
      ];
      expectSame(
        "the end of those moves, which is the next cell's entryCorner",
        showPosition(reached),
        showPosition(next),
        String,
      );
    }),
    200,
  );
});

test('An outline begins and ends at the entry corner of the first visit', () => {
  check(
    fc.property(anyMaze, ({ text }) => {
      for (const { loop } of eachWay(text)) {
        const outline = traceOutline(loop).map(showPosition);
        const home = showPosition(entryCorner(loop[0].position, loop[0].heading));
        expectSame('the first corner of traceOutline(loop)', outline[0], home, String);
        expectSame('the last corner of traceOutline(loop)', outline.at(-1), home, String);
      }
    }),
  );
});

test('Each corner of an outline is one move from the one before', () => {
  check(
    fc.property(anyMaze, ({ text }) => {
      for (const { loop } of eachWay(text)) {
        const outline = traceOutline(loop);
        for (let n = 1; n < outline.length; n++) {
          const [from, to] = [outline[n - 1], outline[n]];
          const isNear = Math.hypot(to.x - from.x, to.y - from.y) === 1;
          expectThat(
            `traceOutline(loop)[${n}]`,
            isNear,
            `one move from ${showPosition(from)}`,
            showPosition(to),
          );
        }
      }
    }),
  );
});

test('The tracer makes four moves fewer than the walker inside, and four more outside', () => {
  check(
    fc.property(anyMaze, ({ text, length }) => {
      for (const { loop, clockwise } of eachWay(text)) {
        const what = `the number of moves in the outline of this loop of ${length} cells`;
        expectSame(what, traceOutline(loop).length - 1, clockwise ? length - 4 : length + 4);
      }
    }),
  );
});
