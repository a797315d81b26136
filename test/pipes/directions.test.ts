import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { leftOf, move, opposite, rightOf, turn } from '../../src/pipes/directions';
import { Direction, DIRECTIONS, Turn } from '../../src/pipes/vocabulary';
import { check } from '../support/property';

describe.each(DIRECTIONS.map((heading) => [Direction[heading], heading] as const))(
  'Heading %s',
  (_, heading) => {
    test('a left turn undoes a right turn', () => {
      expect(DIRECTIONS).toContain(rightOf(heading));
      expect(Direction[leftOf(rightOf(heading))]).toBe(Direction[heading]);
    });

    test('two left turns face the opposite way', () => {
      expect(Direction[opposite(heading)]).toBe(Direction[leftOf(leftOf(heading))]);
    });

    test('four left turns change nothing', () => {
      expect(Direction[leftOf(leftOf(leftOf(leftOf(heading))))]).toBe(Direction[heading]);
    });

    test('turn agrees with leftOf and rightOf', () => {
      expect(Direction[turn(heading, Turn.Left)]).toBe(Direction[leftOf(heading)]);
      expect(Direction[turn(heading, Turn.Right)]).toBe(Direction[rightOf(heading)]);
      expect(Direction[turn(heading, Turn.Straight)]).toBe(Direction[heading]);
    });
  },
);

const anyHeading = fc.constantFrom(...DIRECTIONS);
const coordinate = fc.integer({ min: -1000, max: 1000 });
const anyPoint = fc.record({ x: coordinate, y: coordinate });

test('A move goes exactly one cell, and leaves the point that it was given alone', () => {
  check(
    fc.property(anyPoint, anyHeading, (point, heading) => {
      const from = { ...point };
      const to = move(from, heading);
      expect(from).toEqual(point);
      expect(Math.abs(to.x - from.x) + Math.abs(to.y - from.y)).toBe(1);
    }),
  );
});

test('A move the opposite way undoes a move', () => {
  check(
    fc.property(anyPoint, anyHeading, (point, heading) => {
      expect(move(move(point, heading), opposite(heading))).toEqual(point);
    }),
  );
});
