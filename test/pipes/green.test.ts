import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { showPoints } from '../../features/support/pipes/maze-words';
import { showPosition } from '../../features/support/places';
import { Point } from '../../src/grid/point';
import { countEnclosed, signedArea, strip } from '../../src/pipes/green';
import { traceOutline } from '../../src/pipes/outline';
import { solvePipes } from '../../src/pipes/solve';
import { hugeLoop, AWKWARD_MAZES } from '../support/pipes/awkward-mazes';
import { bothWays, eachWay, similarLoops } from '../support/loops';
import '../support/matchers';
import { anyMaze, BuiltMaze, mirrored, rotated } from '../support/mazes';
import { AWKWARD_POINTS } from '../support/pipes/points';
import { check, given } from '../support/property';

describe('strip', () => {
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

  test('changes neither of its corners', () => {
    const [top, bottom] = [
      { x: 3, y: 1 },
      { x: 3, y: 2 },
    ];
    expect(strip).toBePureOn([top, bottom], [bottom, top]);
  });
});

describe('signedArea', () => {
  function areaOf(outline: readonly Point[]): number {
    given({ outline: showPoints(outline) });
    return signedArea(outline);
  }

  test('is the same wherever the outline is moved, and changes sign when it is reversed', () => {
    const anyShift = fc.oneof(
      fc.integer({ min: -12, max: 12 }),
      fc.integer({ min: -1e6, max: 1e6 }),
    );
    check(
      fc.property(anyMaze, anyShift, anyShift, ({ text, length, enclosed }, east, south) => {
        const outline = traceOutline(bothWays(text).anticlockwise);
        const moved = outline.map(({ x, y }) => ({ x: x + east, y: y + south }));
        const cells = length + enclosed;
        expect(areaOf(outline)).toBeLike(-cells);
        expect(areaOf(moved)).toBeLike(-cells);
        expect(areaOf(outline.toReversed())).toBeLike(cells);
      }),
    );
  });

  test('changes neither its outline nor a later answer', () => {
    expect(signedArea).toBePureOn(...similarLoops().map(([loop]) => [traceOutline(loop)]));
  });
});

describe('countEnclosed', () => {
  function expectCount({ text, enclosed }: BuiltMaze) {
    for (const { loop } of eachWay(text)) expect(countEnclosed(loop)).toBeLike(enclosed);
  }

  test('counts the cells that the maze was built to enclose, both ways round', () => {
    check(fc.property(anyMaze, expectCount));
  });

  test.each(AWKWARD_MAZES)('counts them in $name', ({ build }) => expectCount(build()));

  test('counts them in a loop of 144,000 cells', () => {
    expect(countEnclosed(hugeLoop())).toBeLike(71_997);
  });

  test('changes neither its loop nor a later answer', () => {
    expect(countEnclosed).toBePureOn(...similarLoops());
  });
});

describe('The two answers', () => {
  test('stay the same when the maze is rotated or mirrored', () => {
    check(
      fc.property(anyMaze, ({ text, length, enclosed }) => {
        for (const maze of [text.trimEnd(), rotated(text), mirrored(text)]) {
          given({ maze });
          expect(solvePipes(maze)).toBeLike({ farthest: length / 2, enclosed });
        }
      }),
    );
  });
});
