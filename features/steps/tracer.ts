import { Then } from '@cucumber/cucumber';
import type { Point } from '../../src/grid/point';
import type { Direction, Turn } from '../../src/pipes/vocabulary';
import { showDirection } from '../support/compass';
import { expectSame } from '../support/expect';
import { listOf, pointsListed } from '../support/maze-pictures';
import { loopOf, MazeWorld } from '../support/maze-world';
import { outline } from '../support/pipes';
import { showPosition } from '../support/places';
import type { Walker } from './walker';

const showMoves = (moves: readonly Direction[]) =>
  listOf(moves).map(showDirection).join(' then ') || 'no move';

const showCorners = (corners: readonly Point[]) =>
  listOf(corners).map(showPosition).join(' ') || 'no corners';

Then("the walker's tracer is at corner {position}", function (this: Walker, expected: Point) {
  expectSame(outline.entryCorner(this.position, this.heading), expected, showPosition);
});

Then(
  'going {turn} moves the tracer {directions}',
  function (this: Walker, way: Turn, expected: Direction[]) {
    expectSame(outline.tracerMoves(this.heading, way), expected, showMoves);
  },
);

Then('going {turn} does not move the tracer', function (this: Walker, way: Turn) {
  expectSame(outline.tracerMoves(this.heading, way), [], showMoves);
});

Then("the loop's outline is:", function (this: MazeWorld, corners: string) {
  expectSame(outline.traceOutline(loopOf(this)), pointsListed(corners), showCorners);
});
