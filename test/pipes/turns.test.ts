import { describe, expect, test } from '@jest/globals';
import { showDirection, showTurn } from '../../features/support/pipes/maze-words';
import { opposite, rightOf, turn } from '../../src/pipes/directions';
import { classifyTurn } from '../../src/pipes/turns';
import { Direction, DIRECTIONS, Pipe, PIPES, Turn } from '../../src/pipes/vocabulary';
import '../support/matchers';
import { rotated } from '../support/mazes';

const HEADINGS = DIRECTIONS.map((heading) => ({ heading, name: showDirection(heading) }));

const showWayThrough = (pipe: Pipe, heading: Direction) => (way: Turn | 'blocked') =>
  `heading ${showDirection(heading)} into ${pipe} is ${showTurn(way)}`;

describe.each(PIPES)('The pipe %s', (pipe) => {
  test('turns a walker who comes back through it the other way', () => {
    expect.assertions(2);
    for (const heading of DIRECTIONS) {
      const way = classifyTurn(pipe, heading);
      if (way === 'blocked') continue;
      const back = opposite(turn(heading, way));
      expect(classifyTurn(pipe, back)).toBeLike(-way, showWayThrough(pipe, back));
    }
  });

  test('does the same when pipe and walker are rotated together', () => {
    for (const heading of DIRECTIONS) {
      const after = [rotated(pipe) as Pipe, rightOf(heading)] as const;
      const way = classifyTurn(pipe, heading);
      expect(classifyTurn(...after)).toBeLike(way, showWayThrough(...after));
    }
  });
});

test.each(HEADINGS)('Heading $name, one pipe leads each way, and three block', ({ heading }) => {
  expect(PIPES.map((pipe) => classifyTurn(pipe, heading))).toHaveSameMembers(
    [Turn.Left, Turn.Right, Turn.Straight, 'blocked', 'blocked', 'blocked'],
    showTurn,
  );
});

test('An answer does not depend on what was asked before', () => {
  const allPairs = PIPES.flatMap((pipe) => DIRECTIONS.map((heading) => [pipe, heading]));
  expect(classifyTurn).toBePureOn(...allPairs, ...allPairs.toReversed());
});
