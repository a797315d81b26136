import { test } from '@jest/globals';
import fc from 'fast-check';
import { backwards, isClockwise, winding } from '../../src/pipes/winding';
import { expectSame } from '../support/expect';
import { eachWay, expectVisits } from '../support/loops';
import { anyMaze } from '../support/mazes';
import { otherWayRound } from '../support/other-way-round';
import { check } from '../support/property';

test('However a loop wriggles, its winding is 4 clockwise and -4 anticlockwise', () => {
  check(
    fc.property(anyMaze, ({ text }) => {
      for (const { loop, clockwise } of eachWay(text)) {
        expectSame('winding(loop)', winding(loop), clockwise ? 4 : -4);
      }
    }),
  );
});

test('A loop is clockwise when it runs east along its top row', () => {
  check(
    fc.property(anyMaze, ({ text }) => {
      for (const { loop, clockwise } of eachWay(text)) {
        expectSame('isClockwise(loop)', isClockwise(loop), clockwise);
      }
    }),
  );
});

test('Each way round is the other, walked backwards', () => {
  check(
    fc.property(anyMaze, ({ text }) => {
      for (const { loop } of eachWay(text)) {
        const expected = otherWayRound(loop);
        expectVisits('backwards(loop)', backwards(loop), expected);
      }
    }),
  );
});

test('Walking backwards leaves the loop that it was given alone', () => {
  check(
    fc.property(anyMaze, ({ text }) => {
      for (const { loop } of eachWay(text)) {
        const before = loop.map((visit) => ({ ...visit, position: { ...visit.position } }));
        backwards(loop);
        expectVisits('after backwards(loop), loop', loop, before);
      }
    }),
  );
});
