import { describe, expect, test } from '@jest/globals';
import { openingsOf, opensTo, otherEnd, pipeJoining } from '../../src/pipes/pipes';
import { DIRECTIONS, PIPES } from '../../src/pipes/vocabulary';

describe.each(PIPES)('The pipe %s', (pipe) => {
  test('is open on the sides that it joins, and no others', () => {
    expect(DIRECTIONS.filter((side) => opensTo(pipe, side))).toEqual(openingsOf(pipe).toSorted());
  });

  test('leads from each of its ends to the other', () => {
    const [one, other] = openingsOf(pipe);
    expect([otherEnd(pipe, one), otherEnd(pipe, other)]).toEqual([other, one]);
  });

  test('leads nowhere from either closed side', () => {
    const closed = DIRECTIONS.filter((side) => !openingsOf(pipe).includes(side));
    expect(closed.map((side) => otherEnd(pipe, side))).toEqual([undefined, undefined]);
  });

  test('is found again from its openings, in either order', () => {
    const [one, other] = openingsOf(pipe);
    expect([pipeJoining(one, other), pipeJoining(other, one)]).toEqual([pipe, pipe]);
  });
});

test('Only two different sides have a pipe', () => {
  expect(DIRECTIONS.filter((side) => pipeJoining(side, side) !== undefined)).toEqual([]);
});
