import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { traceLoop } from '../../src/pipes/loop';
import { parseMaze } from '../../src/pipes/maze';
import { backwards, isClockwise, winding } from '../../src/pipes/winding';

/** A loop that bends more with each tooth. It may be traced either way round. */
function comb(teeth: number) {
  const rows = [`F7${'F7'.repeat(teeth)}`, `|${'LJ'.repeat(teeth)}|`, `S${'--'.repeat(teeth)}J`];
  return traceLoop(parseMaze(rows.join('\n')));
}

describe('winding', () => {
  test('is 4 clockwise and -4 anticlockwise, however often a loop bends', () => {
    fc.assert(
      fc.property(fc.nat(20), (teeth) => {
        const loop = comb(teeth);
        expect(winding(loop)).toBe(isClockwise(loop) ? 4 : -4);
      }),
    );
  });
});

describe('backwards', () => {
  test('begins at the same cell', () => {
    expect(backwards(comb(1))[0].position).toMatchObject({ x: 0, y: 2 });
  });

  test('flips the sign of the winding', () => {
    fc.assert(
      fc.property(fc.nat(20), (teeth) => {
        expect(winding(backwards(comb(teeth)))).toBe(-winding(comb(teeth)));
      }),
    );
  });

  test('twice gives the cells in their first order', () => {
    const cells = comb(2).map((visit) => visit.position);
    const again = backwards(backwards(comb(2))).map((visit) => visit.position);
    expect(again).toMatchObject(cells.map(({ x, y }) => ({ x, y })));
  });
});
