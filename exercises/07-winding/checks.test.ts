import { describe, test } from '@jest/globals';
import fc from 'fast-check';
import { showPosition, showVisit } from '../../features/pipes/steps/words';
import { backwards, isClockwise, winding } from '../../src/pipes/winding';
import {
  anyMaze,
  AWKWARD_MAZES,
  bothWays,
  BuiltMaze,
  check,
  checkEach,
  eachWay,
  expect,
  expectInOrder,
  loopRound,
  similarLoops,
  spiralMazes,
} from '../../workshop/api';

test.each([
  { name: 'winding', fn: winding },
  { name: 'isClockwise', fn: isClockwise },
  { name: 'backwards', fn: backwards },
])('$name changes neither its loop nor an earlier result', ({ fn }) => {
  expect(fn).toBePureOn(...similarLoops());
});

describe('The winding, the way round and the backwards walk', () => {
  function expectRight({ text }: BuiltMaze) {
    const ways = bothWays(text);
    for (const { loop, clockwise } of eachWay(text)) {
      expect(winding(loop)).toBeLike(clockwise ? 4 : -4);
      expect(isClockwise(loop)).toBe(clockwise);
      const otherWay = clockwise ? ways.anticlockwise : ways.clockwise;
      expectInOrder('loop', backwards(loop), otherWay, showVisit);
    }
  }

  test('are right however a loop bends', () => check(fc.property(anyMaze, expectRight)));

  test('are right wherever on a spiral the S is', () => checkEach(spiralMazes(), expectRight));

  test.each(AWKWARD_MAZES)('are right in $name', ({ build }) => expectRight(build()));

  test('are right in a loop of 144,000 cells', () => {
    const loop = loopRound(3, 71_999);
    expect(winding(loop)).toBeLike(4);
    expect(isClockwise(loop)).toBe(true);
    expect(backwards(loop)[143_999]?.position).toBeLike(loop[1].position, showPosition);
  });
});
