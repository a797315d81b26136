import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { showDirection } from '../../features/support/pipes/maze-words';
import { showPosition } from '../../features/support/places';
import { Point } from '../../src/grid/point';
import { leftOf, move, opposite, rightOf, turn } from '../../src/pipes/directions';
import { Direction, DIRECTIONS, Turn } from '../../src/pipes/vocabulary';
import '../support/matchers';
import { AWKWARD_POINTS } from '../support/pipes/points';
import { check, given } from '../support/property';

const HEADINGS = DIRECTIONS.map((heading) => ({ heading, name: showDirection(heading) }));

describe.each(HEADINGS)('Heading $name', ({ heading }) => {
  test('a left turn undoes a right turn', () => {
    expect(leftOf(rightOf(heading))).toBeLike(heading, showDirection);
  });

  test('a right turn is three left turns', () => {
    expect(rightOf(heading)).toBeLike(leftOf(leftOf(leftOf(heading))), showDirection);
  });

  test('the opposite is two left turns', () => {
    expect(opposite(heading)).toBeLike(leftOf(leftOf(heading)), showDirection);
  });

  test('four left turns change nothing', () => {
    expect(leftOf(leftOf(leftOf(leftOf(heading))))).toBeLike(heading, showDirection);
  });

  test('turn agrees with leftOf', () => {
    expect(turn(heading, Turn.Left)).toBeLike(leftOf(heading), showDirection);
  });

  test('turn agrees with rightOf', () => {
    expect(turn(heading, Turn.Right)).toBeLike(rightOf(heading), showDirection);
  });

  test('going straight changes nothing', () => {
    expect(turn(heading, Turn.Straight)).toBeLike(heading, showDirection);
  });
});

describe('A move', () => {
  const coordinate = fc.integer({ min: -1000, max: 1000 });
  const anyPoint = fc.record({ x: coordinate, y: coordinate });

  test.each([
    { name: 'east', heading: Direction.East, dx: 1, dy: 0 },
    { name: 'north', heading: Direction.North, dx: 0, dy: -1 },
    { name: 'west', heading: Direction.West, dx: -1, dy: 0 },
    { name: 'south', heading: Direction.South, dx: 0, dy: 1 },
  ])('to the $name goes one cell, from any point', ({ heading, dx, dy }) => {
    for (const from of AWKWARD_POINTS) {
      const showMove = (to: Point) => `from ${showPosition(from)} to ${showPosition(to)}`;
      expect(move({ ...from }, heading)).toBeLike({ x: from.x + dx, y: from.y + dy }, showMove);
    }
  });

  test('is undone by a move the opposite way', () => {
    check(
      fc.property(anyPoint, fc.constantFrom(...DIRECTIONS), (from, heading) => {
        given({ from: showPosition(from), heading: showDirection(heading) });
        expect(move(move(from, heading), opposite(heading))).toBeLike(from, showPosition);
      }),
    );
  });

  test('changes neither its point nor an earlier result', () => {
    const calls = DIRECTIONS.flatMap((heading) => [
      [{ x: 2, y: 5 }, heading],
      [{ x: 0, y: 0 }, heading],
    ]);
    expect(move).toBePureOn(...calls);
  });
});
