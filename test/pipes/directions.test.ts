import { describe, test } from '@jest/globals';
import fc from 'fast-check';
import { showPosition } from '../../features/support/places';
import { leftOf, move, opposite, rightOf, turn } from '../../src/pipes/directions';
import { Direction, DIRECTIONS, Turn } from '../../src/pipes/vocabulary';
import { expectSame, expectThat } from '../support/expect';
import { check, given } from '../support/property';
import { showDirection } from '../support/words';

describe.each(DIRECTIONS.map((heading) => [showDirection(heading), heading] as const))(
  'Heading %s',
  (name, heading) => {
    const expectHeading = (what: string, yours: Direction, expected: Direction) =>
      expectSame(what, yours, expected, showDirection);

    test('a left turn undoes a right turn', () => {
      const right = rightOf(heading);
      expectThat(
        `rightOf(${name})`,
        DIRECTIONS.includes(right),
        'a Direction, from 0 to 3',
        `${right}`,
      );
      expectHeading(`leftOf(rightOf(${name}))`, leftOf(right), heading);
    });

    test('two left turns face the opposite way', () => {
      expectHeading(`opposite(${name})`, opposite(heading), leftOf(leftOf(heading)));
    });

    test('four left turns change nothing', () => {
      expectHeading(
        `leftOf, four times from ${name}`,
        leftOf(leftOf(leftOf(leftOf(heading)))),
        heading,
      );
    });

    test('turn agrees with leftOf and rightOf', () => {
      expectHeading(`turn(${name}, left)`, turn(heading, Turn.Left), leftOf(heading));
      expectHeading(`turn(${name}, right)`, turn(heading, Turn.Right), rightOf(heading));
      expectHeading(`turn(${name}, straight)`, turn(heading, Turn.Straight), heading);
    });
  },
);

const anyHeading = fc.constantFrom(...DIRECTIONS);
const coordinate = fc.integer({ min: -1000, max: 1000 });
const anyPoint = fc.record({ x: coordinate, y: coordinate });

test('A move goes exactly one cell, and leaves the point that it was given alone', () => {
  check(
    fc.property(anyPoint, anyHeading, (point, heading) => {
      given({ from: showPosition(point), heading: showDirection(heading) });
      const from = { ...point };
      const to = move(from, heading);
      expectSame('`from`, after move(from, heading)', from, point, showPosition);
      const distance = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
      expectThat('move(from, heading)', distance === 1, 'a point one cell away', showPosition(to));
    }),
  );
});

test('A move the opposite way undoes a move', () => {
  check(
    fc.property(anyPoint, anyHeading, (point, heading) => {
      given({ from: showPosition(point), heading: showDirection(heading) });
      const there = move(point, heading);
      const back = move(there, opposite(heading));
      expectSame(
        `the move back from ${showPosition(there)}`,
        showPosition(back),
        showPosition(point),
        String,
      );
    }),
  );
});
