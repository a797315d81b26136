import { describe, expect, test } from '@jest/globals';
import { showDirection, showPipe } from '../../features/support/pipes/maze-words';
import { openingsOf, opensTo, otherEnd, pipeJoining } from '../../src/pipes/pipes';
import { DIRECTIONS, PIPES } from '../../src/pipes/vocabulary';
import '../support/matchers';

const SIDES = DIRECTIONS.map((side) => ({ side, name: showDirection(side) }));

describe.each(PIPES)('The pipe %s', (pipe) => {
  test('opens to the sides that it joins, and no others', () => {
    const open = DIRECTIONS.filter((side) => opensTo(pipe, side) === true);
    const closed = DIRECTIONS.filter((side) => opensTo(pipe, side) === false);
    expect(open).toHaveSameMembers(openingsOf(pipe), showDirection);
    expect(closed).toHaveLength(2);
  });

  test('leads from each of its ends to the other', () => {
    const [one, other] = openingsOf(pipe);
    expect(otherEnd(pipe, one)).toBeLike(other, showDirection);
    expect(otherEnd(pipe, other)).toBeLike(one, showDirection);
  });

  test('has no other end from either closed side', () => {
    const [one, other] = openingsOf(pipe);
    const closed = DIRECTIONS.filter((side) => side !== one && side !== other);
    const ends = closed.map((side) => otherEnd(pipe, side));
    expect(ends).toHaveSameMembers([undefined, undefined], showDirection);
  });

  test('is the pipe that joins its openings, in either order', () => {
    const [one, other] = openingsOf(pipe);
    expect(pipeJoining(one, other)).toBeLike(pipe, showPipe);
    expect(pipeJoining(other, one)).toBeLike(pipe, showPipe);
  });
});

test.each(SIDES)('No pipe joins $name and $name', ({ side }) => {
  expect(pipeJoining(side, side)).toBeUndefined();
});

test('Asking about one pipe does not change the answer for another', () => {
  const everyPipeAndSide = PIPES.flatMap((pipe) => DIRECTIONS.map((side) => [pipe, side]));
  const everyTwoSides = DIRECTIONS.flatMap((a) => DIRECTIONS.map((b) => [a, b]));
  expect(openingsOf).toBePureOn(...PIPES.map((pipe) => [pipe]));
  expect(opensTo).toBePureOn(...everyPipeAndSide);
  expect(otherEnd).toBePureOn(...everyPipeAndSide);
  expect(pipeJoining).toBePureOn(...everyTwoSides);
});
