import { describe, test } from '@jest/globals';
import fc from 'fast-check';
import { showDirection, showPosition } from '../../features/pipes/steps/words';
import { Point } from '../../src/grid/point';
import { leftOf, move, opposite, rightOf, turn } from '../../src/pipes/directions';
import { Direction, Turn } from '../../src/pipes/vocabulary';
import { AWKWARD_POINTS, check, expect, given } from '../../workshop/api';

const { East, North, West, South } = Direction;

describe.each([
  { name: 'east', heading: East, left: North, behind: West, right: South, dx: 1, dy: 0 },
  { name: 'north', heading: North, left: West, behind: South, right: East, dx: 0, dy: -1 },
  { name: 'west', heading: West, left: South, behind: East, right: North, dx: -1, dy: 0 },
  { name: 'south', heading: South, left: East, behind: North, right: West, dx: 0, dy: 1 },
])('Heading $name', ({ heading, left, behind, right, dx, dy }) => {
  test('every turn leads the right way', () => {
    expect(leftOf(heading)).toBeLike(left, showDirection);
    expect(rightOf(heading)).toBeLike(right, showDirection);
    expect(opposite(heading)).toBeLike(behind, showDirection);
    expect(turn(heading, Turn.Left)).toBeLike(left, showDirection);
    expect(turn(heading, Turn.Right)).toBeLike(right, showDirection);
    expect(turn(heading, Turn.Straight)).toBeLike(heading, showDirection);
  });

  test('a move changes neither its point nor an earlier result', () => {
    expect(move).toBePureOn([{ x: 2, y: 5 }, heading], [{ x: 0, y: 0 }, heading]);
  });

  function expectMoveFrom(from: Point) {
    const showMove = (to: Point) => `from ${showPosition(from)} to ${showPosition(to)}`;
    expect(move({ ...from }, heading)).toBeLike({ x: from.x + dx, y: from.y + dy }, showMove);
  }

  test('a move goes one cell, from any point', () => {
    AWKWARD_POINTS.forEach(expectMoveFrom);
    const coordinate = fc.integer({ min: -1000, max: 1000 });
    check(
      fc.property(coordinate, coordinate, (x, y) => {
        given({ from: showPosition({ x, y }) });
        expectMoveFrom({ x, y });
      }),
    );
  });
});
