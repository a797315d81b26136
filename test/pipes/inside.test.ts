import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { countEnclosed } from '../../src/pipes/green';
import { cleanMaze, enclosedCells, insideColumns } from '../../src/pipes/inside';
import { traceLoop } from '../../src/pipes/loop';
import { parseMaze } from '../../src/pipes/maze';
import { PIPES } from '../../src/pipes/vocabulary';

describe('insideColumns', () => {
  test('finds nothing in a row that the loop does not reach', () => {
    expect(insideColumns(['.', '.', '.'])).toEqual([]);
  });

  test('counts columns from 0, pipes included', () => {
    expect(insideColumns(['.', 'L', '-', '7', '.', '|'])).toEqual([4]);
  });
});

describe('cleanMaze', () => {
  test('leaves the maze that it is given as it is', () => {
    const maze = parseMaze('S7-\nLJ|');
    cleanMaze(maze, traceLoop(maze));
    expect(maze.cells.row(0)).toEqual(['S', '7', '-']);
  });
});

describe('enclosedCells', () => {
  test("lists as many cells as Green's theorem counts, whatever junk lies inside", () => {
    const anyJunk = fc.array(fc.constantFrom('.', ...PIPES), { minLength: 1 });
    fc.assert(
      fc.property(anyJunk, (junk) => {
        const dashes = '-'.repeat(junk.length);
        const maze = parseMaze(`S${dashes}7\n|${junk.join('')}|\nL${dashes}J`);
        const loop = traceLoop(maze);
        expect(enclosedCells(maze, loop)).toHaveLength(countEnclosed(loop));
      }),
    );
  });
});
