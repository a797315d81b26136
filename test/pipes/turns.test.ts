import { describe, expect, test } from '@jest/globals';
import { opposite, rightOf, turn } from '../../src/pipes/directions';
import { classifyTurn } from '../../src/pipes/turns';
import { DIRECTIONS, Pipe, PIPES, Turn } from '../../src/pipes/vocabulary';
import { rotated } from '../support/mazes';

// Looking the name up also makes -0 the same as 0.
const named = (way: Turn | 'blocked') => (way === 'blocked' ? way : Turn[way]);

describe.each(PIPES)('The pipe %s', (pipe) => {
  test('walked back through, turns the walker the other way', () => {
    expect.assertions(2);
    for (const heading of DIRECTIONS) {
      const way = classifyTurn(pipe, heading);
      if (way === 'blocked') continue;
      expect(named(classifyTurn(pipe, opposite(turn(heading, way))))).toBe(named(-way));
    }
  });

  test('does the same when pipe and walker are rotated together', () => {
    const after = DIRECTIONS.map((it) => classifyTurn(rotated(pipe) as Pipe, rightOf(it)));
    expect(after.map(named)).toEqual(DIRECTIONS.map((it) => named(classifyTurn(pipe, it))));
  });
});

test('From any heading, one pipe goes left, one right, one straight on, and three block', () => {
  for (const heading of DIRECTIONS) {
    const ways = PIPES.map((pipe) => named(classifyTurn(pipe, heading))).sort();
    expect(ways).toEqual(['Left', 'Right', 'Straight', 'blocked', 'blocked', 'blocked']);
  }
});
