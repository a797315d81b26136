import { describe, test } from '@jest/globals';
import fc from 'fast-check';
import { showPosition, showPositions } from '../../features/pipes/steps/words';
import { Point } from '../../src/grid/point';
import { countEnclosed, signedArea, strip } from '../../src/pipes/green';
import { traceOutline } from '../../src/pipes/outline';
import { solvePipes } from '../../src/pipes/solve';
import {
  anyMaze,
  AWKWARD_MAZES,
  AWKWARD_POINTS,
  BuiltMaze,
  check,
  checkEach,
  eachWay,
  eightMazesOf,
  expect,
  given,
  loopRound,
  similarLoops,
  smallRings,
  spiralMazes,
} from '../../workshop/api';

describe('strip', () => {
  test('changes neither of its corners', () => {
    const at = (x: number, y: number) => ({ x, y });
    expect(strip).toBePureOn([at(3, 1), at(3, 2)], [at(3, 2), at(3, 1)], [at(3, 1), at(2, 1)]);
  });

  test.each([
    { move: 'south', adds: 'x', dx: 0, dy: 1 },
    { move: 'north', adds: '-x', dx: 0, dy: -1 },
    { move: 'east', adds: '0', dx: 1, dy: 0 },
    { move: 'west', adds: '0', dx: -1, dy: 0 },
  ])('is $adds for a move $move from any corner', ({ dx, dy }) => {
    for (const { x, y } of AWKWARD_POINTS) {
      const showStrip = (area: number) => `${JSON.stringify(area)}, from ${showPosition({ x, y })}`;
      expect(strip({ x, y }, { x: x + dx, y: y + dy })).toBeLike(x * dy, showStrip);
    }
  });
});

describe('signedArea', () => {
  function areaOf(outline: readonly Point[]): number {
    given({ outline: () => showPositions(outline) });
    return signedArea(outline);
  }

  test('changes neither its outline nor a later answer', () => {
    expect(signedArea).toBePureOn(...similarLoops().map(([loop]) => [traceOutline(loop)]));
  });

  test('is the same wherever the outline is moved, and changes sign when it is reversed', () => {
    const anyShift = fc.oneof(
      fc.integer({ min: -12, max: 12 }),
      fc.integer({ min: -1e6, max: 1e6 }),
    );
    check(
      fc.property(anyMaze, anyShift, anyShift, ({ text, length, enclosed }, east, south) => {
        for (const { loop, clockwise } of eachWay(text)) {
          const outline = traceOutline(loop);
          const area = clockwise ? enclosed : -length - enclosed;
          expect(areaOf(outline)).toBeLike(area);
          expect(areaOf(outline.map(({ x, y }) => ({ x: x + east, y: y + south })))).toBeLike(area);
          expect(areaOf(outline.toReversed())).toBeLike(-area);
        }
      }),
    );
  });

  test('may be too large for 32 bits', () => {
    const corners = loopRound(50_002, 50_002).map((visit) => visit.position);
    expect(signedArea([...corners, corners[0]])).toBeLike(50_001 ** 2);
  });
});

describe('countEnclosed', () => {
  function expectCount({ text, enclosed }: BuiltMaze) {
    for (const { loop } of eachWay(text)) expect(countEnclosed(loop)).toBeLike(enclosed);
  }

  test('changes neither its loop nor a later answer', () => {
    expect(countEnclosed).toBePureOn(...similarLoops());
  });

  test('counts the cells that the maze was built to enclose, both ways round', () => {
    check(fc.property(anyMaze, expectCount));
  });

  test('counts them in every small ring', () => checkEach(smallRings(), expectCount));

  test('counts them wherever on a spiral the S is', () => checkEach(spiralMazes(), expectCount));

  test.each(AWKWARD_MAZES)('counts them in $name', ({ build }) => expectCount(build()));

  test('counts them in a loop of 144,000 cells', () => {
    expect(countEnclosed(loopRound(3, 71_999))).toBeLike(71_997);
  });

  test('counts a million of them', () => {
    expect(countEnclosed(loopRound(1002, 1002))).toBeLike(1_000_000);
  });
});

test('The two answers stay the same when the maze is rotated or mirrored', () => {
  check(
    fc.property(anyMaze, ({ text, length, enclosed }) => {
      for (const maze of eightMazesOf(text)) {
        given({ maze });
        expect(solvePipes(maze)).toBeLike({ farthest: length / 2, enclosed });
      }
    }),
    20,
  );
});
