import { describe, expect, test } from '@jest/globals';
import { showDirection } from '../../features/pipes/steps/words';
import { openingsOf, opensTo, otherEnd, pipeJoining } from '../../src/pipes/pipes';
import { Direction, DIRECTIONS, PIPES } from '../../src/pipes/vocabulary';
import '../../workshop/api';

const { East, North, West, South } = Direction;

describe.each([
  { pipe: '-', one: East, other: West },
  { pipe: '|', one: North, other: South },
  { pipe: 'L', one: East, other: North },
  { pipe: 'J', one: North, other: West },
  { pipe: '7', one: West, other: South },
  { pipe: 'F', one: East, other: South },
] as const)('The pipe $pipe', ({ pipe, one, other }) => {
  const closed = DIRECTIONS.filter((side) => side !== one && side !== other);

  test('is open on its two sides, and closed on the others', () => {
    const sidesThatAre = (open: boolean) => DIRECTIONS.filter((at) => opensTo(pipe, at) === open);
    expect(sidesThatAre(true)).toHaveSameMembers([one, other], showDirection);
    expect(sidesThatAre(false)).toHaveSameMembers(closed, showDirection);
  });

  test('has another end from each opening, and from no other side', () => {
    expect(otherEnd(pipe, one)).toBeLike(other, showDirection);
    expect(otherEnd(pipe, other)).toBeLike(one, showDirection);
    for (const side of closed) expect(otherEnd(pipe, side)).toBeUndefined();
  });

  test('is the pipe that joins its openings, and still has them afterwards', () => {
    expect(pipeJoining(one, other)).toBe(pipe);
    expect(pipeJoining(other, one)).toBe(pipe);
    expect(openingsOf(pipe)).toHaveSameMembers([one, other], showDirection);
  });
});

test('Asking about one pipe does not change the answer for another', () => {
  const everyPipeAndSide = PIPES.flatMap((pipe) => DIRECTIONS.map((side) => [pipe, side]));
  const everyTwoSides = DIRECTIONS.flatMap((a) => DIRECTIONS.map((b) => [a, b]));
  expect(openingsOf).toBePureOn(...PIPES.map((pipe) => [pipe]));
  expect(opensTo).toBePureOn(...everyPipeAndSide);
  expect(otherEnd).toBePureOn(...everyPipeAndSide);
  expect(pipeJoining).toBePureOn(...everyTwoSides);
});
