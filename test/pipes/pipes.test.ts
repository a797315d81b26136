import { describe, expect, test } from '@jest/globals';
import { openingsOf, opensTo, otherEnd, pipeJoining } from '../../src/pipes/pipes';
import { Direction, DIRECTIONS, PIPES } from '../../src/pipes/vocabulary';

describe.each(PIPES)('The pipe %s', (pipe) => {
  test('opens to the sides that it joins, and no others', () => {
    const open = DIRECTIONS.filter((side) => opensTo(pipe, side));
    expect(new Set(open)).toEqual(new Set(openingsOf(pipe)));
  });

  test('leads from each of its ends to the other', () => {
    const [one, other] = openingsOf(pipe);
    expect(otherEnd(pipe, one)).toBe(other);
    expect(otherEnd(pipe, other)).toBe(one);
  });

  test('is the pipe that joins its openings, in either order', () => {
    const [one, other] = openingsOf(pipe);
    expect(pipeJoining(one, other)).toBe(pipe);
    expect(pipeJoining(other, one)).toBe(pipe);
  });
});

test.each(['East', 'North', 'West', 'South'] as const)('No pipe joins %s to itself', (side) => {
  expect(pipeJoining(Direction[side], Direction[side])).toBeUndefined();
});
