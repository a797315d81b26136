import { describe, test } from '@jest/globals';
import fc from 'fast-check';
import { showDirection, showPosition } from '../../features/pipes/steps/words';
import { Point } from '../../src/grid/point';
import { Loop } from '../../src/pipes/loop';
import { entryCorner, traceOutline, tracerMoves } from '../../src/pipes/outline';
import { Direction, Turn } from '../../src/pipes/vocabulary';
import {
  anyMaze,
  AWKWARD_MAZES,
  AWKWARD_POINTS,
  BuiltMaze,
  check,
  checkEach,
  eachWay,
  expect,
  expectInOrder,
  loopRound,
  similarLoops,
  spiralMazes,
} from '../../workshop/api';

/** A cell's corners, anticlockwise from the bottom left: the entry corner for each heading. */
function cornerOf({ x, y }: Point, n: number): Point {
  return { x: x + [0, 1, 1, 0][n % 4], y: y + [1, 1, 0, 0][n % 4] };
}

/** The tracer goes round each cell anticlockwise, passing none, one or two more of its corners. */
function outlineOf(loop: Loop): Point[] {
  const passed = loop.flatMap(({ position, heading, turn }) =>
    [1, 2].slice(0, turn + 1).map((n) => cornerOf(position, heading + n)),
  );
  return [cornerOf(loop[0].position, loop[0].heading), ...passed];
}

describe.each([
  { name: 'east', heading: Direction.East, left: Direction.North },
  { name: 'north', heading: Direction.North, left: Direction.West },
  { name: 'west', heading: Direction.West, left: Direction.South },
  { name: 'south', heading: Direction.South, left: Direction.East },
])('Heading $name', ({ heading, left }) => {
  test('no call changes its cell or an earlier result', () => {
    expect(entryCorner).toBePureOn([{ x: 2, y: 5 }, heading], [{ x: 0, y: 0 }, heading]);
    expect(tracerMoves).toBePureOn(
      [heading, Turn.Straight],
      [heading, Turn.Right],
      [heading, Turn.Left],
    );
  });

  test('the tracer enters every cell at the same one of its corners', () => {
    for (const cell of AWKWARD_POINTS) {
      const showCorner = (at: Point) => `corner ${showPosition(at)} of cell ${showPosition(cell)}`;
      expect(entryCorner({ ...cell }, heading)).toBeLike(cornerOf(cell, heading), showCorner);
    }
  });

  test('the tracer moves once going straight, never going right, and twice going left', () => {
    const showMoves = (moves: Direction[]) => moves.map(showDirection).join(' then ') || 'no move';
    expect(tracerMoves(heading, Turn.Straight)).toBeLike([heading], showMoves);
    expect(tracerMoves(heading, Turn.Right)).toBeLike([], showMoves);
    expect(tracerMoves(heading, Turn.Left)).toBeLike([heading, left], showMoves);
  });
});

describe('An outline', () => {
  function expectOutline({ text }: BuiltMaze) {
    for (const { loop } of eachWay(text)) {
      const expected = outlineOf(loop);
      expectInOrder('outline', traceOutline(loop), expected, showPosition);
    }
  }

  test('changes neither its loop nor an earlier outline', () => {
    expect(traceOutline).toBePureOn(...similarLoops());
  });

  test('begins at the first entry corner, and gains a corner with each move', () => {
    check(fc.property(anyMaze, expectOutline));
  });

  test('is traced wherever on a spiral the S is', () => checkEach(spiralMazes(), expectOutline));

  test.each(AWKWARD_MAZES)('is traced in $name', ({ build }) => expectOutline(build()));

  test('closes round a loop of 144,000 cells', () => {
    const outline = traceOutline(loopRound(3, 71_999));
    expect(outline.length - 1).toBeLike(144_000 - 4);
    expect(outline[71_998]).toBeLike({ x: 2, y: 71_998 }, showPosition);
    expect(outline.at(-1)).toBeLike({ x: 1, y: 1 }, showPosition);
  });
});
