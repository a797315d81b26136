import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { showDirection, showMoves, showTurn } from '../../features/support/pipes/maze-words';
import { showPosition } from '../../features/support/places';
import { Point } from '../../src/grid/point';
import { leftOf, move, turn } from '../../src/pipes/directions';
import { entryCorner, traceOutline, tracerMoves } from '../../src/pipes/outline';
import { Direction, DIRECTIONS, Turn } from '../../src/pipes/vocabulary';
import { hugeLoop, AWKWARD_MAZES } from '../support/pipes/awkward-mazes';
import { eachWay, similarLoops } from '../support/loops';
import '../support/pipes/maze-matchers';
import { anyMaze, BuiltMaze } from '../support/mazes';
import { AWKWARD_POINTS } from '../support/pipes/points';
import { check, given } from '../support/property';

const TURNS = [Turn.Straight, Turn.Right, Turn.Left];

describe.each([
  { name: 'south', heading: Direction.South, dx: 0, dy: 0 },
  { name: 'east', heading: Direction.East, dx: 0, dy: 1 },
  { name: 'north', heading: Direction.North, dx: 1, dy: 1 },
  { name: 'west', heading: Direction.West, dx: 1, dy: 0 },
])('Heading $name', ({ heading, dx, dy }) => {
  test('the tracer enters every cell at the same one of its corners', () => {
    for (const cell of AWKWARD_POINTS) {
      const showCorner = (at: Point) => `corner ${showPosition(at)} of cell ${showPosition(cell)}`;
      const expected = { x: cell.x + dx, y: cell.y + dy };
      expect(entryCorner({ ...cell }, heading)).toBeLike(expected, showCorner);
    }
  });

  test('the tracer moves once going straight, never going right, and twice going left', () => {
    expect(tracerMoves(heading, Turn.Straight)).toBeLike([heading], showMoves);
    expect(tracerMoves(heading, Turn.Right)).toBeLike([], showMoves);
    const left = leftOf(heading);
    expect(tracerMoves(heading, Turn.Left)).toBeLike([heading, left], showMoves);
  });

  test('no call changes its cell or an earlier result', () => {
    expect(entryCorner).toBePureOn([{ x: 2, y: 5 }, heading], [{ x: 0, y: 0 }, heading]);
    expect(tracerMoves).toBePureOn(...TURNS.map((way) => [heading, way]));
  });
});

test("The tracer's moves lead from one cell's entry corner to the next one's", () => {
  const anyCell = fc.record({ x: fc.nat(99), y: fc.nat(99) });
  const [anyHeading, anyTurn] = [fc.constantFrom(...DIRECTIONS), fc.constantFrom(...TURNS)];
  check(
    fc.property(anyCell, anyHeading, anyTurn, (cell, heading, way) => {
      given({ cell: showPosition(cell), heading: showDirection(heading), way: showTurn(way) });
      const leaving = turn(heading, way);
      const { x, y } = entryCorner(move(cell, leaving), leaving);
      const reached = tracerMoves(heading, way).reduce(move, entryCorner(cell, heading));
      expect(reached).toBeLike({ x, y }, showPosition);
    }),
  );
});

describe('An outline', () => {
  function expectOutline({ text }: BuiltMaze) {
    for (const { loop } of eachWay(text)) {
      const [first] = loop;
      const expected = [entryCorner(first.position, first.heading)];
      for (const direction of loop.flatMap((visit) => tracerMoves(visit.heading, visit.turn))) {
        expected.push(move(expected[expected.length - 1], direction));
      }
      expect(traceOutline(loop)).toHaveCorners(expected);
    }
  }

  test('begins at the first entry corner, and gains a corner with each move', () => {
    check(fc.property(anyMaze, expectOutline));
  });

  test.each(AWKWARD_MAZES)('is traced in $name', ({ build }) => {
    expectOutline(build());
  });

  test('has four moves fewer than the loop on the inside, and four more on the outside', () => {
    check(
      fc.property(anyMaze, ({ text, length }) => {
        for (const { loop, clockwise } of eachWay(text)) {
          expect(traceOutline(loop).length - 1).toBeLike(clockwise ? length - 4 : length + 4);
        }
      }),
    );
  });

  test('closes round a loop of 144,000 cells', () => {
    const outline = traceOutline(hugeLoop());
    expect(outline.length - 1).toBeLike(144_000 - 4);
    expect(outline.at(-1)).toBeLike({ x: 1, y: 1 }, showPosition);
  });

  test('changes neither its loop nor an earlier outline', () => {
    expect(traceOutline).toBePureOn(...similarLoops());
  });
});
