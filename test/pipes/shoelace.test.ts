import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { countEnclosed } from '../../src/pipes/green';
import { countByPick, shoelaceArea } from '../../src/pipes/shoelace';
import { bothWays } from '../support/loops';
import { anyMaze } from '../support/mazes';
import { check } from '../support/property';

const coordinate = fc.integer({ min: -50, max: 50 });
const anyLength = fc.integer({ min: 1, max: 50 });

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
        expect(shoelaceArea(triangle)).toBe((base * height) / 2);
      },
    ),
  );
});

test('The area is the same from any first vertex, and either way round', () => {
  check(
    fc.property(anyMaze, fc.nat(), ({ text }, nth) => {
      const vertices = bothWays(text).clockwise.map((visit) => visit.position);
      const first = nth % vertices.length;
      const area = shoelaceArea(vertices);
      expect(shoelaceArea([...vertices.slice(first), ...vertices.slice(0, first)])).toBe(area);
      expect(shoelaceArea(vertices.toReversed())).toBe(area);
    }),
  );
});

test('Pick, Green and the way the maze was built all give the same count', () => {
  check(
    fc.property(anyMaze, ({ text, enclosed }) => {
      for (const loop of Object.values(bothWays(text))) {
        const counts = { pick: countByPick(loop) + 0, green: countEnclosed(loop) + 0 };
        expect(counts).toEqual({ pick: enclosed, green: enclosed });
      }
    }),
  );
});
