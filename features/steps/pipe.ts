import { Then, When } from '@cucumber/cucumber';
import type { Direction, Pipe, Turn } from '../../src/pipes/vocabulary';
import { expectSame, expectSameMembers, fail } from '../support/expect';
import { showDirection, showPipe, showTurn, TURNS } from '../support/pipes/maze-words';
import { directions, pipes, turns } from '../support/pipes';
import { headingOf, Walker } from '../support/pipes/walker-world';
import { needs } from '../support/world';

type InPipe = Walker & { way: Turn | 'blocked' };

const wayOf = (world: InPipe) => needs(world, 'way', 'When the walker enters a … pipe');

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
  'the pipe that joins {direction} and {direction} is {pipe}',
  function (a: Direction, b: Direction, expected: Pipe) {
    expectSame(pipes.pipeJoining(a, b), expected, showPipe);
  },
);

Then('no pipe joins {direction} and {direction}', function (a: Direction, b: Direction) {
  expectSame(pipes.pipeJoining(a, b), undefined, showPipe);
});

When('the walker enters a/an {pipe} pipe', function (this: InPipe, pipe: Pipe) {
  this.way = turns.classifyTurn(pipe, headingOf(this));
});

Then('the walker carries straight on', function (this: InPipe) {
  expectSame(wayOf(this), TURNS.straight, showTurn);
});

Then('the walker turns {turn}', function (this: InPipe, expected: Turn) {
  expectSame(wayOf(this), expected, showTurn);
});

Then('the walker is blocked', function (this: InPipe) {
  expectSame(wayOf(this), 'blocked', showTurn);
});

Then('leaves heading {direction}', function (this: InPipe, expected: Direction) {
  const way = wayOf(this);
  if (way === 'blocked') fail(showDirection(expected), 'blocked');
  expectSame(directions.turn(headingOf(this), way), expected, showDirection);
});

// The wordings below are kept for released scenarios.

Then(
  'a/an {pipe} pipe leads from its {direction} side to its {direction} side',
  function (pipe: Pipe, side: Direction, expected: Direction) {
    expectSame(pipes.otherEnd(pipe, side), expected, showDirection);
  },
);

Then(
  'a/an {pipe} pipe leads nowhere from its {direction} side',
  function (pipe: Pipe, side: Direction) {
    expectSame(pipes.otherEnd(pipe, side), undefined, showDirection);
  },
);
