import { describe, test } from '@jest/globals';
import fc from 'fast-check';
import { showPositions } from '../../features/pipes/steps/words';
import { Point } from '../../src/grid/point';
import { Loop } from '../../src/pipes/loop';
import { countByPick, shoelaceArea } from '../../src/pipes/shoelace';
import {
  anyMaze,
  AWKWARD_MAZES,
  bothWays,
  BuiltMaze,
  check,
  checkEach,
  eachWay,
  expect,
  given,
  loopRound,
  similarLoops,
  smallRings,
  spiralMazes,
} from '../../workshop/api';

describe('shoelaceArea', () => {
  const cellsOf = (loop: Loop) => loop.map((visit) => visit.position);

  /** The same from the first vertex and from the nth, and either way round. */
  function expectArea(vertices: readonly Point[], area: number, nth: number) {
    const first = nth % vertices.length;
    const shifted = [...vertices.slice(first), ...vertices.slice(0, first)];
    for (const listed of [vertices, shifted, vertices.toReversed()]) {
      given({ vertices: () => showPositions(listed) });
      expect(shoelaceArea(listed)).toBeLike(area);
    }
  }

  test('changes neither its vertices nor a later answer', () => {
    const polygons = similarLoops().map(([loop]) => cellsOf(loop));
    const moved = polygons.map((polygon) => polygon.map(({ x, y }) => ({ x: x + 3, y: y - 2 })));
    expect(shoelaceArea).toBePureOn(...[...polygons, ...moved].map((polygon) => [polygon]));
  });

  describe.each([
    { size: 'small', most: 12 },
    { size: 'very large', most: 1_000_000 },
  ])('of any $size', ({ most }) => {
    const anyOffset = fc.integer({ min: -most, max: most });
    const anyLength = fc.integer({ min: 1, max: most });
    const anyShape = fc.record({
      x: anyOffset,
      y: anyOffset,
      lean: anyOffset,
      base: anyLength,
      top: anyLength,
      height: anyLength,
    });

    test('triangle is half its base times its height', () => {
      check(
        fc.property(anyShape, fc.nat(), ({ x, y, lean, base, height }, nth) => {
          const vertices = [
            { x, y },
            { x: x + base, y },
            { x: x + lean, y: y + height },
          ];
          expectArea(vertices, (base * height) / 2, nth);
        }),
      );
    });

    test('trapezium is its mean width times its height', () => {
      check(
        fc.property(anyShape, fc.nat(), ({ x, y, lean, base, top, height }, nth) => {
          const far = [lean + top, lean].map((along) => ({ x: x + along, y: y + height }));
          expectArea([{ x, y }, { x: x + base, y }, ...far], ((base + top) * height) / 2, nth);
        }),
      );
    });
  });

  test('is the same for a polygon with dents, however it is moved and slanted', () => {
    const anySlant = fc.integer({ min: -2, max: 2 });
    const anyShift = fc.integer({ min: -12, max: 12 });
    check(
      fc.property(anyMaze, fc.nat(), anySlant, anySlant, anyShift, (maze, nth, a, b, shift) => {
        const vertices = cellsOf(bothWays(maze.text).clockwise)
          .map(({ x, y }) => ({ x: x + a * y + shift, y }))
          .map(({ x, y }) => ({ x, y: y + b * x + shift }));
        expectArea(vertices, maze.enclosed + maze.length / 2 - 1, nth);
      }),
    );
  });

  test('measures a polygon with 144,000 vertices', () => {
    expect(shoelaceArea(cellsOf(loopRound(3, 71_999)))).toBeLike(2 * 71_998);
  });
});

describe('countByPick', () => {
  function expectCount({ text, enclosed }: BuiltMaze) {
    for (const { loop } of eachWay(text)) expect(countByPick(loop)).toBeLike(enclosed);
  }

  test('changes neither its loop nor a later answer', () => {
    expect(countByPick).toBePureOn(...similarLoops());
  });

  test('counts the cells that the maze was built to enclose, both ways round', () => {
    check(fc.property(anyMaze, expectCount));
  });

  test('counts them in every small ring', () => checkEach(smallRings(), expectCount));

  test('counts them wherever on a spiral the S is', () => checkEach(spiralMazes(), expectCount));

  test.each(AWKWARD_MAZES)('counts them in $name', ({ build }) => expectCount(build()));

  test('counts them in a loop of 144,000 cells', () => {
    expect(countByPick(loopRound(3, 71_999))).toBeLike(71_997);
  });

  test('counts a million of them', () => {
    expect(countByPick(loopRound(1002, 1002))).toBeLike(1_000_000);
  });
});
