import { Then, When } from '@cucumber/cucumber';
import { expect } from 'expect';
import { traceLoop } from '../../../src/pipes/loop';
import { parseMaze } from '../../../src/pipes/maze';
import type { Direction } from '../../../src/pipes/vocabulary';
import { backwards, isClockwise, winding } from '../../../src/pipes/winding';
import type { KataWorld } from '../../support/world';
import { otherWayRound } from './other-way-round';
import { showDirection } from './words';

When(
  'the walker goes round the loop, leaving S to the {direction}',
  function (this: KataWorld, side: Direction) {
    const traced = traceLoop(parseMaze(this.mazeText));
    const ways = [traced, otherWayRound(traced)];
    const exits = ways.map((loop) => showDirection(loop[1].heading));
    const way = ways[exits.indexOf(showDirection(side))];
    if (!way) throw new Error(`This loop leaves S only to the ${exits.join(' or the ')}`);
    this.loop = way;
  },
);

When('the loop is walked backwards', function (this: KataWorld) {
  this.loop = backwards(this.loop);
});

Then("the loop's winding is {int}", function (this: KataWorld, expected: number) {
  expect(winding(this.loop)).toBe(expected);
});

Then('the loop runs clockwise', function (this: KataWorld) {
  expect(showWayRound(isClockwise(this.loop))).toBe('clockwise');
});

Then('the loop runs anticlockwise', function (this: KataWorld) {
  expect(showWayRound(isClockwise(this.loop))).toBe('anticlockwise');
});

function showWayRound(clockwise: boolean): string {
  if (typeof clockwise !== 'boolean') return String(clockwise);
  return clockwise ? 'clockwise' : 'anticlockwise';
}
