import { Then, When } from '@cucumber/cucumber';
import { expect } from 'expect';
import { turn } from '../../../src/pipes/directions';
import { classifyTurn } from '../../../src/pipes/turns';
import type { Direction, Pipe, Turn } from '../../../src/pipes/vocabulary';
import type { KataWorld } from '../../support/world';
import { showDirection, showTurn } from './words';

When('the walker enters a/an {pipe} pipe', function (this: KataWorld, pipe: Pipe) {
  this.way = classifyTurn(pipe, this.heading);
});

Then('the walker carries straight on', function (this: KataWorld) {
  expect(showTurn(this.way)).toBe('straight');
});

Then('the walker turns {turn}', function (this: KataWorld, expected: Turn) {
  expect(showTurn(this.way)).toBe(showTurn(expected));
});

Then('the walker is blocked', function (this: KataWorld) {
  expect(showTurn(this.way)).toBe('blocked');
});

Then('leaves heading {direction}', function (this: KataWorld, expected: Direction) {
  const leaving = this.way === 'blocked' ? 'blocked' : showDirection(turn(this.heading, this.way));
  expect(leaving).toBe(showDirection(expected));
});
