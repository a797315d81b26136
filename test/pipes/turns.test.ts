import { describe, test } from '@jest/globals';
import { opposite, rightOf, turn } from '../../src/pipes/directions';
import { classifyTurn } from '../../src/pipes/turns';
import { Direction, DIRECTIONS, Pipe, PIPES } from '../../src/pipes/vocabulary';
import { expectMembers, expectSame } from '../support/expect';
import { rotated } from '../support/mazes';
import { showDirection, showTurn } from '../support/words';

const call = (pipe: Pipe, heading: Direction) =>
  `classifyTurn('${pipe}', ${showDirection(heading)})`;

describe.each(PIPES)('The pipe %s', (pipe) => {
  test('walked back through, turns the walker the other way', () => {
    const waysIn = DIRECTIONS.flatMap((heading) => {
      const way = classifyTurn(pipe, heading);
      return way === 'blocked' ? [] : [{ heading, way }];
    });
    expectSame(`the number of headings that '${pipe}' does not block`, waysIn.length, 2);
    for (const { heading, way } of waysIn) {
      const back = opposite(turn(heading, way));
      const what = `${call(pipe, back)}, since ${call(pipe, heading)} is ${showTurn(way)}`;
      expectSame(what, classifyTurn(pipe, back), -way, showTurn);
    }
  });

  test('does the same when pipe and walker are rotated together', () => {
    for (const heading of DIRECTIONS) {
      const after = [rotated(pipe) as Pipe, rightOf(heading)] as const;
      const what = `${call(...after)}, which should equal ${call(pipe, heading)}`;
      expectSame(what, classifyTurn(...after), classifyTurn(pipe, heading), showTurn);
    }
  });
});

test('From any heading, one pipe goes left, one right, one straight on, and three block', () => {
  for (const heading of DIRECTIONS) {
    expectMembers(
      `classifyTurn of the six pipes, heading ${showDirection(heading)}`,
      PIPES.map((pipe) => showTurn(classifyTurn(pipe, heading))),
      ['left', 'right', 'straight', 'blocked', 'blocked', 'blocked'],
    );
  }
});
