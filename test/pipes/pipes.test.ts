import { describe, test } from '@jest/globals';
import { openingsOf, opensTo, otherEnd, pipeJoining } from '../../src/pipes/pipes';
import { Direction, DIRECTIONS, Pipe, PIPES } from '../../src/pipes/vocabulary';
import { expectSame } from '../support/expect';
import { showDirection } from '../support/words';

describe.each(PIPES)('The pipe %s', (pipe) => {
  const call = (name: string, side: Direction) => `${name}('${pipe}', ${showDirection(side)})`;
  const bothOrders = () => [openingsOf(pipe), openingsOf(pipe).toReversed()];

  test('is open on the sides that it joins, and no others', () => {
    for (const side of DIRECTIONS) {
      expectSame(call('opensTo', side), opensTo(pipe, side), openingsOf(pipe).includes(side));
    }
  });

  test('leads from each of its ends to the other', () => {
    for (const [one, other] of bothOrders()) {
      expectSame(call('otherEnd', one), otherEnd(pipe, one), other, showDirection);
    }
  });

  test('leads nowhere from either closed side', () => {
    const closed = DIRECTIONS.filter((side) => !openingsOf(pipe).includes(side));
    expectSame(`the number of sides that openingsOf('${pipe}') leaves closed`, closed.length, 2);
    for (const side of closed) {
      expectSame(call('otherEnd', side), otherEnd(pipe, side), undefined, showDirection);
    }
  });

  test('is found again from its openings, in either order', () => {
    for (const [one, other] of bothOrders()) expectJoining(one, other, pipe);
  });
});

test('Only two different sides have a pipe', () => {
  for (const side of DIRECTIONS) expectJoining(side, side, undefined);
});

function expectJoining(a: Direction, b: Direction, expected: Pipe | undefined) {
  expectSame(`pipeJoining(${showDirection(a)}, ${showDirection(b)})`, pipeJoining(a, b), expected);
}
