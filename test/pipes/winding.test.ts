import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { otherWayRound } from '../../features/support/pipes/other-way-round';
import { showPosition } from '../../features/support/places';
import { backwards, isClockwise, winding } from '../../src/pipes/winding';
import { hugeLoop, AWKWARD_MAZES } from '../support/pipes/awkward-mazes';
import { eachWay, similarLoops } from '../support/loops';
import '../support/pipes/maze-matchers';
import { anyMaze } from '../support/mazes';
import { check } from '../support/property';

describe('However a loop bends', () => {
  test('its winding is 4 clockwise and -4 anticlockwise', () => {
    check(
      fc.property(anyMaze, ({ text }) => {
        for (const { loop, clockwise } of eachWay(text)) {
          expect(winding(loop)).toBeLike(clockwise ? 4 : -4);
        }
      }),
    );
  });

  test('it is clockwise when it runs east along its top row', () => {
    check(
      fc.property(anyMaze, ({ text }) => {
        for (const { loop, clockwise } of eachWay(text)) {
          expect(isClockwise(loop)).toBe(clockwise);
        }
      }),
    );
  });

  test('each way round is the other, walked backwards', () => {
    check(
      fc.property(anyMaze, ({ text }) => {
        for (const { loop } of eachWay(text)) {
          const expected = otherWayRound(loop);
          expect(backwards(loop)).toHaveVisits(expected);
        }
      }),
    );
  });
});

test.each([
  { name: 'winding', fn: winding },
  { name: 'isClockwise', fn: isClockwise },
  { name: 'backwards', fn: backwards },
])('$name changes neither its loop nor an earlier result', ({ fn }) => {
  expect(fn).toBePureOn(...similarLoops());
});

test.each(AWKWARD_MAZES)('Winding and walking backwards work in $name', ({ build }) => {
  for (const { loop, clockwise } of eachWay(build().text)) {
    expect(winding(loop)).toBeLike(clockwise ? 4 : -4);
    expect(isClockwise(loop)).toBe(clockwise);
    expect(backwards(loop)).toHaveVisits(otherWayRound(loop));
  }
});

test('Winding and walking backwards work on a loop of 144,000 cells', () => {
  const loop = hugeLoop();
  expect(winding(loop)).toBeLike(4);
  expect(isClockwise(loop)).toBe(true);
  expect(backwards(loop)[143_999]?.position).toBeLike(loop[1].position, showPosition);
});
