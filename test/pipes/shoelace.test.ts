import { test } from '@jest/globals';
import fc from 'fast-check';
import { showPosition } from '../../features/support/places';
import { Point } from '../../src/grid/point';
import { countEnclosed } from '../../src/pipes/green';
import { countByPick, shoelaceArea } from '../../src/pipes/shoelace';
import { expectSame } from '../support/expect';
import { bothWays, eachWay } from '../support/loops';
import { anyMaze } from '../support/mazes';
import { check, given } from '../support/property';

const coordinate = fc.integer({ min: -50, max: 50 });
const anyLength = fc.integer({ min: 1, max: 50 });

function expectArea(vertices: readonly Point[], expected: number) {
  given({ vertices: vertices.map(showPosition).join(' ') });
  expectSame('shoelaceArea(vertices)', shoelaceArea(vertices), expected);
}

test('A triangle is half its base times its height, wherever it stands and however it leans', () => {
  check(
    fc.property(
      coordinate,
      coordinate,
      anyLength,
      anyLength,
      coordinate,
      (x, y, base, height, lean) => {
        const triangle = [
          { x, y },
          { x: x + base, y },
          { x: x + lean, y: y + height },
        ];
        expectArea(triangle, (base * height) / 2);
      },
    ),
  );
});

test('The area is the same from any first vertex, and either way round', () => {
  check(
    fc.property(anyMaze, fc.nat(), ({ text, length, enclosed }, nth) => {
      const vertices = bothWays(text).clockwise.map((visit) => visit.position);
      const first = nth % vertices.length;
      const area = enclosed + length / 2 - 1;
      expectArea(vertices, area);
      expectArea([...vertices.slice(first), ...vertices.slice(0, first)], area);
      expectArea(vertices.toReversed(), area);
    }),
  );
});

test('Pick, Green and the way the maze was built all give the same count', () => {
  check(
    fc.property(anyMaze, ({ text, enclosed }) => {
      for (const { loop } of eachWay(text)) {
        expectSame('countByPick(loop)', countByPick(loop), enclosed);
        expectSame('countEnclosed(loop)', countEnclosed(loop), enclosed);
      }
    }),
  );
});
