import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { countEnclosed } from '../../src/pipes/green';
import { CleanCell, cleanMaze, enclosedCells, insideColumns } from '../../src/pipes/inside';
import { parseMaze } from '../../src/pipes/maze';
import { bothWays } from '../support/loops';
import { anyMaze, fullSizeMaze, pointsWhere, sorted } from '../support/mazes';
import { check } from '../support/property';

const unmarked = (row: string) => row.replace(/[IO]/g, '.');

test('The scan of any clean row finds the cells that were built to be inside', () => {
  check(
    fc.property(anyMaze, ({ plan }) => {
      const found = plan.flatMap((row, y) =>
        insideColumns([...unmarked(row)] as CleanCell[]).map((x) => ({ x, y })),
      );
      expect(sorted(found)).toEqual(sorted(pointsWhere(plan, /I/)));
    }),
  );
});

test('Cleaning shows the loop as it was built, whichever way round it is walked', () => {
  check(
    fc.property(anyMaze, ({ text, plan }) => {
      for (const loop of Object.values(bothWays(text))) {
        const rows = cleanMaze(parseMaze(text), loop).rows();
        expect(rows.map((row) => row.join(''))).toEqual(plan.map(unmarked));
      }
    }),
  );
});

test('The scanline lists the very cells that Green counts', () => {
  check(
    fc.property(anyMaze, ({ text, plan }) => {
      for (const loop of Object.values(bothWays(text))) {
        const cells = enclosedCells(parseMaze(text), loop);
        expect(sorted(cells)).toEqual(sorted(pointsWhere(plan, /I/)));
        expect(cells.length).toBe(countEnclosed(loop) + 0);
      }
    }),
  );
});

test('A full-size maze is scanned', () => {
  const { text, enclosed } = fullSizeMaze();
  expect(enclosedCells(parseMaze(text), bothWays(text).clockwise).length).toBe(enclosed);
});
