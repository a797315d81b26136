import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { countEnclosed, signedArea, strip } from '../../src/pipes/green';
import { traceLoop } from '../../src/pipes/loop';
import { parseMaze } from '../../src/pipes/maze';
import { traceOutline } from '../../src/pipes/outline';
import { backwards } from '../../src/pipes/winding';

const anySize = fc.record({ columns: fc.nat(12), rows: fc.nat(12) });

/** A maze that is one rectangular loop, round so many columns and rows of ground. */
function ring(columns: number, rows: number) {
  const [dashes, ground] = ['-'.repeat(columns), '.'.repeat(columns)];
  return parseMaze(`S${dashes}7\n` + `|${ground}|\n`.repeat(rows) + `L${dashes}J`);
}

// A result of 0 may be -0, which toBe tells from 0, and toBeCloseTo does not.

describe('strip', () => {
  test('is empty on the line x = 0', () => {
    expect(strip({ x: 0, y: 2 }, { x: 0, y: 1 })).toBeCloseTo(0);
  });
});

describe('signedArea', () => {
  test('changes its sign when the outline is reversed', () => {
    const outline = traceOutline(traceLoop(ring(3, 2)));
    expect(signedArea(outline.toReversed())).toBe(-signedArea(outline));
  });

  test('is the same wherever the outline is moved', () => {
    const outline = traceOutline(traceLoop(ring(3, 2)));
    const anyShift = fc.integer({ min: -100, max: 100 });
    fc.assert(
      fc.property(fc.record({ east: anyShift, south: anyShift }), ({ east, south }) => {
        const moved = outline.map(({ x, y }) => ({ x: x + east, y: y + south }));
        expect(signedArea(moved)).toBe(signedArea(outline));
      }),
    );
  });
});

describe('countEnclosed', () => {
  test('counts the ground within any ring, both ways round', () => {
    fc.assert(
      fc.property(anySize, ({ columns, rows }) => {
        const loop = traceLoop(ring(columns, rows));
        expect(countEnclosed(loop)).toBeCloseTo(columns * rows);
        expect(countEnclosed(backwards(loop))).toBeCloseTo(columns * rows);
      }),
    );
  });
});
