import { Then, When } from '@cucumber/cucumber';
import type { Point } from '../../../src/grid/point';
import type { Direction, Turn } from '../../../src/pipes/vocabulary';
import { expectSame } from '../../support/expect';
import { showMoves } from '../../support/pipes/maze-words';
import { green, outline } from '../../support/pipes';
import { headingOf, Walker } from '../../support/pipes/walker-world';
import { needs } from '../../support/world';

type Tracing = Walker & { tracerMoves: Direction[]; strip: number };

const movesOf = (world: Tracing) =>
  needs(world, 'tracerMoves', 'When the walker passes through a cell, going …');

When('the walker passes through a cell, going {turn}', function (this: Tracing, way: Turn) {
  this.tracerMoves = outline.tracerMoves(headingOf(this), way);
});

Then('the tracer moves {directions}', function (this: Tracing, expected: Direction[]) {
  expectSame(movesOf(this), expected, showMoves);
});

Then('the tracer does not move', function (this: Tracing) {
  expectSame(movesOf(this), [], showMoves);
});

When(
  'the tracer moves from {position} to {position}',
  function (this: Tracing, from: Point, to: Point) {
    this.strip = green.strip(from, to);
  },
);

Then('the area changes by {int}', function (this: Tracing, expected: number) {
  expectSame(needs(this, 'strip', 'When the tracer moves from (x, y) to (x, y)'), expected);
});
