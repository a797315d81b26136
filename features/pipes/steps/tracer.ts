import { Then, When } from '@cucumber/cucumber';
import { expect } from 'expect';
import type { Point } from '../../../src/grid/point';
import { entryCorner, traceOutline, tracerMoves } from '../../../src/pipes/outline';
import type { Direction, Turn } from '../../../src/pipes/vocabulary';
import type { KataWorld } from '../../support/world';
import { positionsIn, showDirection, showPosition, showPositions } from './words';

When('the walker passes through a cell, going {turn}', function (this: KataWorld, way: Turn) {
  this.tracerMoves = tracerMoves(this.heading, way);
});

Then("the walker's tracer is at corner {position}", function (this: KataWorld, expected: Point) {
  expect(showPosition(entryCorner(this.position, this.heading))).toBe(showPosition(expected));
});

Then('the tracer moves {directions}', function (this: KataWorld, expected: Direction[]) {
  expect(showMoves(this.tracerMoves)).toBe(showMoves(expected));
});

Then('the tracer does not move', function (this: KataWorld) {
  expect(showMoves(this.tracerMoves)).toBe('no move');
});

Then("the loop's outline is:", function (this: KataWorld, corners: string) {
  expect(showPositions(traceOutline(this.loop))).toBe(showPositions(positionsIn(corners)));
});

function showMoves(moves: readonly Direction[]): string {
  return moves.map(showDirection).join(' then ') || 'no move';
}
