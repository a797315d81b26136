import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { move, turn } from '../../src/pipes/directions';
import { traceLoop } from '../../src/pipes/loop';
import { parseMaze } from '../../src/pipes/maze';
import { entryCorner, traceOutline, tracerMoves } from '../../src/pipes/outline';
import { DIRECTIONS, Turn } from '../../src/pipes/vocabulary';
import { isClockwise } from '../../src/pipes/winding';

const anySize = fc.record({ columns: fc.nat(12), rows: fc.nat(12) });

/** A maze that is one rectangular loop, round so many columns and rows of ground. */
function ring(columns: number, rows: number) {
  const [dashes, ground] = ['-'.repeat(columns), '.'.repeat(columns)];
  return parseMaze(`S${dashes}7\n` + `|${ground}|\n`.repeat(rows) + `L${dashes}J`);
}

describe('tracerMoves', () => {
  test("lead from one cell's entry corner to the next one's", () => {
    const cell = { x: 2, y: 5 };
    const anyTurn = fc.constantFrom(Turn.Straight, Turn.Right, Turn.Left);
    fc.assert(
      fc.property(fc.constantFrom(...DIRECTIONS), anyTurn, (heading, way) => {
        const leaving = turn(heading, way);
        const { x, y } = entryCorner(move(cell, leaving), leaving);
        let tracer = entryCorner(cell, heading);
        for (const step of tracerMoves(heading, way)) tracer = move(tracer, step);
        expect(tracer).toMatchObject({ x, y });
      }),
    );
  });
});

describe('traceOutline', () => {
  test('ends at the corner where it began', () => {
    const outline = traceOutline(traceLoop(ring(3, 2)));
    const { x, y } = outline[0];
    expect(outline.at(-1)).toMatchObject({ x, y });
  });

  test('has four moves fewer than the loop on the inside, and four more on the outside', () => {
    fc.assert(
      fc.property(anySize, ({ columns, rows }) => {
        const loop = traceLoop(ring(columns, rows));
        const moves = traceOutline(loop).length - 1;
        expect(moves).toBe(isClockwise(loop) ? loop.length - 4 : loop.length + 4);
      }),
    );
  });
});
