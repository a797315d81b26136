import { Given, Then, When } from '@cucumber/cucumber';
import { expect } from 'expect';
import { openingsOf, opensTo, otherEnd, pipeJoining } from '../../../src/pipes/pipes';
import type { Direction, Pipe } from '../../../src/pipes/vocabulary';
import type { KataWorld } from '../../support/world';
import { showDirection, showSides } from './words';

Given('a/an {pipe} pipe', function (this: KataWorld, pipe: Pipe) {
  this.pipe = pipe;
});

When('water flows in on its {direction} side', function (this: KataWorld, side: Direction) {
  this.exit = otherEnd(this.pipe, side) ?? null;
});

Then('the water flows out on its {direction} side', function (this: KataWorld, side: Direction) {
  expect(showExit(this.exit)).toBe(showDirection(side));
});

Then('no water flows out', function (this: KataWorld) {
  expect(showExit(this.exit)).toBe('no way out');
});

Then('a/an {pipe} pipe joins {directions}', function (pipe: Pipe, sides: Direction[]) {
  expect(showSides(openingsOf(pipe))).toBe(showSides(sides));
});

Then('a/an {pipe} pipe is open to the {direction}', function (pipe: Pipe, side: Direction) {
  expect(opensTo(pipe, side)).toBe(true);
});

Then('a/an {pipe} pipe is closed to the {direction}', function (pipe: Pipe, side: Direction) {
  expect(opensTo(pipe, side)).toBe(false);
});

Then(
  'the pipe that joins {direction} and {direction} is {pipe}',
  function (one: Direction, other: Direction, expected: Pipe) {
    expect(pipeJoining(one, other)).toBe(expected);
  },
);

Then('no pipe joins {direction} and {direction}', function (one: Direction, other: Direction) {
  expect(pipeJoining(one, other)).toBe(undefined);
});

function showExit(exit: Direction | null): string {
  return exit === null ? 'no way out' : showDirection(exit);
}
