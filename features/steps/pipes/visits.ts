import { DataTable, Given, Then, When } from '@cucumber/cucumber';
import type { Point } from '../../../src/grid/point';
import type { Direction, Turn } from '../../../src/pipes/vocabulary';
import { expectSame, fail } from '../../support/expect';
import { pointsListed } from '../../support/maze-pictures';
import { showPoints } from '../../support/pipes/maze-words';
import { loopOf, MazeWorld } from '../../support/maze-world';
import { showPosition } from '../../support/places';
import { bothWaysIn, showVisit } from '../../support/visits';
import { setVisit, Walking, walkOn } from '../../support/pipes/walker-world';
import { needs } from '../../support/world';

const nextOf = (world: Walking) => needs(world, 'next', 'When the walker walks on');

Given('a visit to {position}, heading {direction} and going {turn}', setVisit);

When('the walker walks on', walkOn);

Then(
  'the next visit is to {position}, heading {direction} and going {turn}',
  function (this: Walking, position: Point, heading: Direction, turn: Turn) {
    expectSame(nextOf(this), { position, heading, turn }, showVisit);
  },
);

Then('there is no next visit', function (this: Walking) {
  expectSame(nextOf(this), undefined, showVisit);
});

Then('the loop begins at {position}', function (this: MazeWorld, expected: Point) {
  expectSame(loopOf(this)[0]?.position, expected, showPosition);
});

Then('the loop visits these cells in order:', function (this: MazeWorld, cells: string) {
  const yours = loopOf(this).map((visit) => visit?.position);
  expectSame(yours, pointsListed(cells), showPoints);
});

Then("the loop's first visit is one of:", function (this: MazeWorld, table: DataTable) {
  const allowed = bothWaysIn(table).map(showVisit);
  const yours = showVisit(loopOf(this)[0]);
  if (!allowed.includes(yours)) fail(allowed.join(', or '), yours);
});
