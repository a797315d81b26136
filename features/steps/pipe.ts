import { Then, When } from '@cucumber/cucumber';
import type { Direction, Pipe, Turn } from '../../src/pipes/vocabulary';
import { showDirection, showTurn, TURNS } from '../support/compass';
import { expectSame, expectSameMembers, fail } from '../support/expect';
import { showPipe } from '../support/pipe-symbols';
import { directions, pipes, turns } from '../support/pipes';
import type { WorldOf } from '../support/world';

type InPipe = WorldOf<{ heading: Direction; way: Turn | 'blocked' }>;

const showWay = (way: Turn | 'blocked') => (way === 'blocked' ? way : showTurn(way));

Then('a/an {pipe} pipe joins {directions}', function (pipe: Pipe, sides: Direction[]) {
  expectSameMembers(pipes.openingsOf(pipe), sides, showDirection);
});

Then('a/an {pipe} pipe is open to the {direction}', function (pipe: Pipe, side: Direction) {
  expectSame(pipes.opensTo(pipe, side), true);
});

Then('a/an {pipe} pipe is closed to the {direction}', function (pipe: Pipe, side: Direction) {
  expectSame(pipes.opensTo(pipe, side), false);
});

Then(
  'a/an {pipe} pipe leads from its {direction} side to its {direction} side',
  function (pipe: Pipe, side: Direction, expected: Direction) {
    const end = pipes.otherEnd(pipe, side) ?? fail(showDirection(expected), 'undefined');
    expectSame(end, expected, showDirection);
  },
);

Then(
  'a/an {pipe} pipe leads nowhere from its {direction} side',
  function (pipe: Pipe, side: Direction) {
    const end = pipes.otherEnd(pipe, side);
    if (end !== undefined) fail('undefined', showDirection(end));
  },
);

Then(
  'the pipe that joins {direction} and {direction} is {pipe}',
  function (a: Direction, b: Direction, expected: Pipe) {
    expectSame(pipes.pipeJoining(a, b), expected, showPipe);
  },
);

Then('no pipe joins {direction} and {direction}', function (a: Direction, b: Direction) {
  expectSame(pipes.pipeJoining(a, b), undefined, showPipe);
});

When('the walker enters a/an {pipe} pipe', function (this: InPipe, pipe: Pipe) {
  this.way = turns.classifyTurn(pipe, this.heading);
});

Then('the walker carries straight on', function (this: InPipe) {
  expectSame(this.way, TURNS.straight, showWay);
});

Then('the walker turns {turn}', function (this: InPipe, expected: Turn) {
  expectSame(this.way, expected, showWay);
});

Then('the walker is blocked', function (this: InPipe) {
  expectSame(this.way, 'blocked', showWay);
});

Then('leaves heading {direction}', function (this: InPipe, expected: Direction) {
  if (this.way === 'blocked') fail(showDirection(expected), 'blocked');
  expectSame(directions.turn(this.heading, this.way), expected, showDirection);
});
