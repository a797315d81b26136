import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { countEnclosed, signedArea, strip } from '../../src/pipes/green';
import { traceOutline } from '../../src/pipes/outline';
import { solvePipes } from '../../src/pipes/solve';
import { bothWays } from '../support/loops';
import { anyMaze, fullSizeMaze, mirrored, rotated } from '../support/mazes';
import { check } from '../support/property';

// Adding 0 turns -0, which is a right answer too, into 0.

test('Strips depend on x alone, and a move back undoes a move', () => {
  check(
    fc.property(fc.nat(99), fc.nat(99), (x, y) => {
      const [here, south, east] = [
        { x, y },
        { x, y: y + 1 },
        { x: x + 1, y },
      ];
      expect(strip(here, south) + 0).toBe(x);
      expect(strip(here, south) + strip(south, here) + 0).toBe(0);
      expect([strip(here, east) + 0, strip(east, here) + 0]).toEqual([0, 0]);
    }),
  );
});

test('An outline keeps its area wherever it is moved, and changes sign when reversed', () => {
  check(
    fc.property(anyMaze, fc.nat(99), fc.nat(99), ({ text }, east, south) => {
      const outline = traceOutline(bothWays(text).anticlockwise);
      const area = signedArea(outline);
      expect(area).toBeLessThan(0);
      expect(signedArea(outline.map(({ x, y }) => ({ x: x + east, y: y + south })))).toBe(area);
      expect(signedArea(outline.toReversed())).toBe(-area);
    }),
  );
});

test("Green's theorem counts the cells that the maze was built to enclose, both ways round", () => {
  check(
    fc.property(anyMaze, ({ text, enclosed }) => {
      const { clockwise, anticlockwise } = bothWays(text);
      expect(countEnclosed(clockwise) + 0).toBe(enclosed);
      expect(countEnclosed(anticlockwise) + 0).toBe(enclosed);
    }),
  );
});

test('Both answers stay the same when the maze is rotated or mirrored', () => {
  check(
    fc.property(anyMaze, ({ text }) => {
      const answers = solvePipes(text);
      expect(solvePipes(rotated(text))).toEqual(answers);
      expect(solvePipes(mirrored(text))).toEqual(answers);
    }),
  );
});

test('A full-size maze is solved', () => {
  const { text, length, enclosed } = fullSizeMaze();
  expect(solvePipes(text)).toEqual({ farthest: length / 2, enclosed });
});
