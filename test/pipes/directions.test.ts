import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { leftOf, move, opposite, rightOf } from '../../src/pipes/directions';
import { Direction, DIRECTIONS } from '../../src/pipes/vocabulary';

// Directions are compared by name, so that a failure says "South", and not 3.
describe.each(['East', 'North', 'West', 'South'] as const)('Heading %s', (name) => {
  const heading = Direction[name];

  test('a left turn undoes a right turn', () => {
    expect(Direction[leftOf(rightOf(heading))]).toBe(name);
  });

  test('the opposite is two left turns', () => {
    expect(Direction[opposite(heading)]).toBe(Direction[leftOf(leftOf(heading))]);
  });

  test('four left turns change nothing', () => {
    expect(Direction[leftOf(leftOf(leftOf(leftOf(heading))))]).toBe(name);
  });
});

describe('A move', () => {
  test('leaves the point that it starts from as it is', () => {
    const from = { x: 2, y: 5 };
    move(from, Direction.East);
    expect(from).toEqual({ x: 2, y: 5 });
  });

  test('is undone by a move the opposite way', () => {
    const anyCoordinate = fc.integer({ min: 1, max: 1000 });
    fc.assert(
      fc.property(anyCoordinate, anyCoordinate, fc.constantFrom(...DIRECTIONS), (x, y, heading) => {
        expect(move(move({ x, y }, heading), opposite(heading))).toMatchObject({ x, y });
      }),
    );
  });
});
