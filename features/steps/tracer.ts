import { Then } from '@cucumber/cucumber';
import type { Point } from '../../src/grid/point';
import type { Direction, Turn } from '../../src/pipes/vocabulary';
import { expectSame } from '../support/expect';
import { pointsListed } from '../support/maze-pictures';
import { showMoves, showPoints } from '../support/pipes/maze-words';
import { loopOf, MazeWorld } from '../support/maze-world';
import { outline } from '../support/pipes';
import { showPosition } from '../support/places';
import { listOf } from '../support/shapes';
import { headingOf, positionOf, Walker } from '../support/pipes/walker-world';

Then("the walker's tracer is at corner {position}", function (this: Walker, expected: Point) {
  expectSame(outline.entryCorner(positionOf(this), headingOf(this)), expected, showPosition);
});

Then("the loop's outline is:", function (this: MazeWorld, corners: string) {
  expectSame(listOf(outline.traceOutline(loopOf(this))), pointsListed(corners), showPoints);
});

// The wordings below are kept for released scenarios.

Then(
  'going {turn} moves the tracer {directions}',
  function (this: Walker, way: Turn, expected: Direction[]) {
    expectSame(outline.tracerMoves(headingOf(this), way), expected, showMoves);
  },
);

Then('going {turn} does not move the tracer', function (this: Walker, way: Turn) {
  expectSame(outline.tracerMoves(headingOf(this), way), [], showMoves);
});
