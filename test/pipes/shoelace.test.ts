import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { countEnclosed } from '../../src/pipes/green';
import { traceLoop } from '../../src/pipes/loop';
import { parseMaze } from '../../src/pipes/maze';
import { countByPick, shoelaceArea } from '../../src/pipes/shoelace';

const anySize = fc.record({ columns: fc.nat(12), rows: fc.nat(12) });

/** A maze that is one rectangular loop, round so many columns and rows of ground. */
function ring(columns: number, rows: number) {
  const [dashes, ground] = ['-'.repeat(columns), '.'.repeat(columns)];
  return parseMaze(`S${dashes}7\n` + `|${ground}|\n`.repeat(rows) + `L${dashes}J`);
}

const triangle = (base: number, height: number, lean: number) => [
  { x: 0, y: 0 },
  { x: base, y: 0 },
  { x: lean, y: height },
];

describe('shoelaceArea', () => {
  test('leaves the list of vertices as it is', () => {
    const vertices = triangle(4, 3, 1);
    shoelaceArea(vertices);
    expect(vertices).toEqual(triangle(4, 3, 1));
  });

  test('gives half base times height for any triangle', () => {
    const anyLength = fc.integer({ min: 1, max: 100 });
    const anyShape = fc.record({ base: anyLength, height: anyLength, lean: fc.nat(100) });
    fc.assert(
      fc.property(anyShape, ({ base, height, lean }) => {
        expect(shoelaceArea(triangle(base, height, lean))).toBe((base * height) / 2);
      }),
    );
  });
});

describe('countByPick', () => {
  test("agrees with Green's theorem on any ring", () => {
    fc.assert(
      fc.property(anySize, ({ columns, rows }) => {
        const loop = traceLoop(ring(columns, rows));
        // Either count may be -0, which toBe tells from 0.
        expect(countByPick(loop)).toBeCloseTo(countEnclosed(loop));
      }),
    );
  });
});
