import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { InputError } from '../../src/grid/input-error';
import { distances, farthest, nextVisit, traceLoop } from '../../src/pipes/loop';
import { parseMaze } from '../../src/pipes/maze';

const anySize = fc.record({ columns: fc.nat(12), rows: fc.nat(12) });

/** A maze that is one rectangular loop, round so many columns and rows of ground. */
function ring(columns: number, rows: number) {
  const [dashes, ground] = ['-'.repeat(columns), '.'.repeat(columns)];
  return parseMaze(`S${dashes}7\n` + `|${ground}|\n`.repeat(rows) + `L${dashes}J`);
}

describe('traceLoop', () => {
  test('lists the visits that nextVisit leads to', () => {
    const maze = parseMaze('S7.\n|L7\nL-J');
    const loop = traceLoop(maze);
    expect(nextVisit(maze, loop[0])?.position).toEqual(loop[1].position);
    expect(nextVisit(maze, loop[6])?.position).toEqual(loop[7].position);
    expect(nextVisit(maze, loop[7])).toBeUndefined();
  });

  test('refuses two loops, even if one is longer', () => {
    expect(() => traceLoop(parseMaze('F7..\nLS-7\n.L-J'))).toThrow(InputError);
  });

  test('goes once round any ring', () => {
    fc.assert(
      fc.property(anySize, ({ columns, rows }) => {
        expect(traceLoop(ring(columns, rows))).toHaveLength(2 * columns + 2 * rows + 4);
      }),
    );
  });
});

describe('distances', () => {
  test('rise by ones, and fall again', () => {
    expect(distances(traceLoop(ring(1, 0)))).toEqual([0, 1, 2, 3, 2, 1]);
  });
});

describe('farthest', () => {
  test('is the largest of the distances', () => {
    fc.assert(
      fc.property(anySize, ({ columns, rows }) => {
        const loop = traceLoop(ring(columns, rows));
        expect(farthest(loop)).toBe(Math.max(...distances(loop)));
      }),
    );
  });
});
