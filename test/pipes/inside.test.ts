import { test } from '@jest/globals';
import fc from 'fast-check';
import { showPosition } from '../../features/support/places';
import { countEnclosed } from '../../src/pipes/green';
import { CleanCell, cleanMaze, enclosedCells, insideColumns } from '../../src/pipes/inside';
import { parseMaze } from '../../src/pipes/maze';
import { expectMembers, expectPicture, expectSame } from '../support/expect';
import { bothWays, eachWay } from '../support/loops';
import { anyMaze, FULL_SIZE, fullSizeMaze, pointsWhere } from '../support/mazes';
import { check, given } from '../support/property';

const unmarked = (row: string) => row.replace(/[IO]/g, '.');

test('The scan of any clean row finds the cells that were built to be inside', () => {
  check(
    fc.property(anyMaze, ({ plan }) => {
      for (const marked of plan) {
        const row = unmarked(marked);
        given({ row });
        const inside = pointsWhere([marked], /I/).map(({ x }) => x);
        expectMembers('insideColumns(row)', insideColumns([...row] as CleanCell[]), inside);
      }
    }),
  );
});

test('Cleaning shows the loop as it was built, whichever way round it is walked', () => {
  check(
    fc.property(anyMaze, ({ text, plan }) => {
      for (const { loop } of eachWay(text)) {
        const clean = cleanMaze(parseMaze(text), loop);
        expectPicture('cleanMaze(maze, loop)', clean.rows(), plan.map(unmarked));
      }
    }),
  );
});

test('The scanline lists the very cells that Green counts', () => {
  check(
    fc.property(anyMaze, ({ text, plan }) => {
      for (const { loop } of eachWay(text)) {
        const cells = enclosedCells(parseMaze(text), loop).map(showPosition);
        expectMembers('enclosedCells(maze, loop)', cells, pointsWhere(plan, /I/).map(showPosition));
        expectSame('countEnclosed(loop)', countEnclosed(loop), cells.length);
      }
    }),
  );
});

test('A full-size maze is scanned', () => {
  const { text, enclosed } = fullSizeMaze();
  const cells = enclosedCells(parseMaze(text), bothWays(text).clockwise);
  expectSame(`the number of enclosedCells in ${FULL_SIZE}`, cells.length, enclosed);
});
