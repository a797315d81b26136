import { test } from '@jest/globals';
import fc from 'fast-check';
import { showPosition } from '../../features/support/places';
import { Point } from '../../src/grid/point';
import { countEnclosed, signedArea, strip } from '../../src/pipes/green';
import { traceOutline } from '../../src/pipes/outline';
import { PipesAnswers, solvePipes } from '../../src/pipes/solve';
import { expectSame } from '../support/expect';
import { bothWays, eachWay } from '../support/loops';
import { anyMaze, FULL_SIZE, fullSizeMaze, mirrored, rotated } from '../support/mazes';
import { check, given } from '../support/property';

function areaOf(outline: readonly Point[]): number {
  given({ outline: outline.map(showPosition).join(' ') });
  return signedArea(outline);
}

const showAnswers = ({ farthest, enclosed }: PipesAnswers) =>
  `farthest ${farthest}, enclosed ${enclosed}`;

test('Strips depend on x alone, and a move back undoes a move', () => {
  check(
    fc.property(fc.nat(99), fc.nat(99), (x, y) => {
      const expectStrip = (from: Point, to: Point, expected: number) => {
        given({ from: showPosition(from), to: showPosition(to) });
        expectSame('strip(from, to)', strip(from, to), expected);
      };
      expectStrip({ x, y }, { x, y: y + 1 }, x);
      expectStrip({ x, y: y + 1 }, { x, y }, -x);
      expectStrip({ x, y }, { x: x + 1, y }, 0);
      expectStrip({ x: x + 1, y }, { x, y }, 0);
    }),
  );
});

test('An outline keeps its area wherever it is moved, and changes sign when reversed', () => {
  check(
    fc.property(anyMaze, fc.nat(99), fc.nat(99), ({ text, length, enclosed }, east, south) => {
      const outline = traceOutline(bothWays(text).anticlockwise);
      const moved = outline.map(({ x, y }) => ({ x: x + east, y: y + south }));
      const cells = length + enclosed;
      expectSame('signedArea(outline)', areaOf(outline), -cells);
      expectSame('signedArea(outline)', areaOf(moved), -cells);
      expectSame('signedArea(outline)', areaOf(outline.toReversed()), cells);
    }),
  );
});

test("Green's theorem counts the cells that the maze was built to enclose, both ways round", () => {
  check(
    fc.property(anyMaze, ({ text, enclosed }) => {
      for (const { loop } of eachWay(text)) {
        expectSame('countEnclosed(loop)', countEnclosed(loop), enclosed);
      }
    }),
  );
});

test('Both answers stay the same when the maze is rotated or mirrored', () => {
  check(
    fc.property(anyMaze, ({ text, length, enclosed }) => {
      for (const maze of [text.trimEnd(), rotated(text), mirrored(text)]) {
        given({ maze });
        expectSame(
          'solvePipes(maze)',
          solvePipes(maze),
          { farthest: length / 2, enclosed },
          showAnswers,
        );
      }
    }),
  );
});

test('A full-size maze is solved', () => {
  const { text, length, enclosed } = fullSizeMaze();
  expectSame(FULL_SIZE, solvePipes(text), { farthest: length / 2, enclosed }, showAnswers);
});
