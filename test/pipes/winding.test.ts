import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { backwards, isClockwise, winding } from '../../src/pipes/winding';
import { bothWays, described } from '../support/loops';
import { anyMaze } from '../support/mazes';
import { check } from '../support/property';

test('However a loop wriggles, its winding is 4 clockwise and -4 anticlockwise', () => {
  check(
    fc.property(anyMaze, ({ text }) => {
      const { clockwise, anticlockwise } = bothWays(text);
      expect([winding(clockwise), winding(anticlockwise)]).toEqual([4, -4]);
    }),
  );
});

test('A loop is clockwise when it runs east along its top row', () => {
  check(
    fc.property(anyMaze, ({ text }) => {
      const { clockwise, anticlockwise } = bothWays(text);
      expect([isClockwise(clockwise), isClockwise(anticlockwise)]).toEqual([true, false]);
    }),
  );
});

test('Each way round is the other, walked backwards', () => {
  check(
    fc.property(anyMaze, ({ text }) => {
      const { clockwise, anticlockwise } = bothWays(text);
      const [oneWay, otherWay] = [described(clockwise), described(anticlockwise)];
      expect(described(backwards(clockwise))).toEqual(otherWay);
      expect(described(backwards(anticlockwise))).toEqual(oneWay);
    }),
  );
});

test('Walking backwards leaves the loop that it was given alone', () => {
  check(
    fc.property(anyMaze, ({ text }) => {
      const { clockwise } = bothWays(text);
      const before = described(clockwise);
      backwards(clockwise);
      expect(described(clockwise)).toEqual(before);
    }),
  );
});
