import { expect, test } from '@jest/globals';
import { opposite, turn } from '../../src/pipes/directions';
import { classifyTurn } from '../../src/pipes/turns';
import { Direction, DIRECTIONS, PIPES, Turn } from '../../src/pipes/vocabulary';

/** Turns are compared by name, so that a failure says "Right", and not -1. */
const nameOf = (way: Turn | 'blocked') => (way === 'blocked' ? way : Turn[way]);

test.each(['East', 'North', 'West', 'South'] as const)(
  'Heading %s, one pipe leads each way, and three block',
  (heading) => {
    const ways = PIPES.map((pipe) => nameOf(classifyTurn(pipe, Direction[heading])));
    expect(ways.sort()).toEqual(['Left', 'Right', 'Straight', 'blocked', 'blocked', 'blocked']);
  },
);

test.each(PIPES)('The pipe %s turns a walker who comes back through it the other way', (pipe) => {
  expect.assertions(2);
  for (const heading of DIRECTIONS) {
    const way = classifyTurn(pipe, heading);
    if (way === 'blocked') continue;
    const back = opposite(turn(heading, way));
    expect(nameOf(classifyTurn(pipe, back))).toBe(nameOf(-way));
  }
});
