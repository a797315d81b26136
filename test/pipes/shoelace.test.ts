import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { showPoints } from '../../features/support/pipes/maze-words';
import { Point } from '../../src/grid/point';
import { countEnclosed } from '../../src/pipes/green';
import { countByPick, shoelaceArea } from '../../src/pipes/shoelace';
import { hugeLoop, AWKWARD_MAZES } from '../support/pipes/awkward-mazes';
import { eachWay, loopIn, similarLoops } from '../support/loops';
import '../support/matchers';
import { anyMaze, BuiltMaze } from '../support/mazes';
import { check, given } from '../support/property';

describe('shoelaceArea', () => {
  function areaOf(vertices: readonly Point[]): number {
    given({ vertices: showPoints(vertices) });
    return shoelaceArea(vertices);
  }

  test.each([
    { size: 'small', most: 12 },
    { size: 'very large', most: 1_000_000 },
  ])('gives half base times height for any $size triangle', ({ most }) => {
    const anyOffset = fc.integer({ min: -most, max: most });
    const anyLength = fc.integer({ min: 1, max: most });
    const anyTriangle = fc.record({
      x: anyOffset,
      y: anyOffset,
      base: anyLength,
      height: anyLength,
      lean: anyOffset,
    });
    check(
      fc.property(anyTriangle, ({ x, y, base, height, lean }) => {
        const vertices = [
          { x, y },
          { x: x + base, y },
          { x: x + lean, y: y + height },
        ];
        expect(areaOf(vertices)).toBeLike((base * height) / 2);
      }),
    );
  });

  test('gives the same from any first vertex, and either way round', () => {
    check(
      fc.property(anyMaze, fc.nat(), ({ text, length, enclosed }, nth) => {
        const vertices = loopIn(text).map((visit) => visit.position);
        const first = nth % vertices.length;
        const area = enclosed + length / 2 - 1;
        expect(areaOf(vertices)).toBeLike(area);
        expect(areaOf([...vertices.slice(first), ...vertices.slice(0, first)])).toBeLike(area);
        expect(areaOf(vertices.toReversed())).toBeLike(area);
      }),
    );
  });

  test('changes neither its vertices nor a later answer', () => {
    const polygons = similarLoops().map(([loop]) => [loop.map((visit) => visit.position)]);
    expect(shoelaceArea).toBePureOn(...polygons);
  });
});

describe('countByPick', () => {
  function expectCount({ text, enclosed }: BuiltMaze) {
    for (const { loop } of eachWay(text)) expect(countByPick(loop)).toBeLike(enclosed);
  }

  test("agrees with Green's theorem, and with the way the maze was built", () => {
    check(
      fc.property(anyMaze, ({ text, enclosed }) => {
        for (const { loop } of eachWay(text)) {
          const counts = { pick: countByPick(loop), green: countEnclosed(loop) };
          expect(counts).toBeLike({ pick: enclosed, green: enclosed });
        }
      }),
    );
  });

  test.each(AWKWARD_MAZES)('counts the enclosed cells in $name', ({ build }) =>
    expectCount(build()),
  );

  test('works on a loop of 144,000 cells', () => {
    expect(countByPick(hugeLoop())).toBeLike(71_997);
  });

  test('changes neither its loop nor a later answer', () => {
    expect(countByPick).toBePureOn(...similarLoops());
  });
});
