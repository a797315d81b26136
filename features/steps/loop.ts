import { DataTable, Then, When } from '@cucumber/cucumber';
import type { Point } from '../../src/grid/point';
import type { Loop } from '../../src/pipes/loop';
import type { Direction, Turn } from '../../src/pipes/vocabulary';
import { expectPicture, expectRefusal, expectSame, fail, show } from '../support/expect';
import { expectBreak, expectMarks } from '../support/maze-pictures';
import { showDirection } from '../support/pipes/maze-words';
import { loopOf, mazeOf, MazeWorld } from '../support/maze-world';
import { otherWayRound } from '../support/pipes/other-way-round';
import { loop, winding } from '../support/pipes';
import { showPosition } from '../support/places';
import { listOf } from '../support/shapes';
import { expectVisits, showVisit, visitsIn } from '../support/visits';
import { setVisit, Walking, walkOn } from '../support/pipes/walker-world';

Then('the loop is {int} cell(s) long', function (this: MazeWorld, expected: number) {
  expectSame(loopOf(this).length, expected);
});

Then('the loop runs through the cells marked *:', function (this: MazeWorld, picture: string) {
  const cells = loopOf(this).map((visit) => visit?.position);
  expectMarks(cells, picture, '*', this.mazeText);
});

Then('the loop, this way round or the other, is:', function (this: MazeWorld, table: DataTable) {
  const [yours, listed] = [loopOf(this), visitsIn(table)];
  const secondCell = (visits: Loop) => showPosition(visits[1]?.position);
  const reversed = otherWayRound(listed);
  if (secondCell(yours) !== secondCell(reversed)) expectVisits(yours, listed);
  else expectVisits(yours, reversed, 'the other way round, as yours goes, loop');
});

Then('the loop is:', function (this: MazeWorld, table: DataTable) {
  expectVisits(loopOf(this), visitsIn(table));
});

Then('the distances along the loop are:', function (this: MazeWorld, picture: string) {
  const visits = loopOf(this);
  const distances = listOf(loop.distances(visits));
  expectSame(distances.length, visits.length, (count) => `${count} distances`);
  const drawn: unknown[][] = mazeOf(this)
    .cells.rows()
    .map((row) => row.map(() => '.'));
  visits.forEach(({ position: { x, y } }, index) => (drawn[y][x] = distances[index]));
  const expected = picture.split('\n').map((row) => row.trim().split(/ +/));
  expectPicture(drawn, expected, this.mazeText.split('\n'));
});

Then("the loop's farthest cell is {int} move(s) away", function (this: MazeWorld, moves: number) {
  expectSame(loop.farthest(loopOf(this)), moves);
});

When(
  'the walker goes round the loop, leaving S to the {direction}',
  function (this: MazeWorld, side: Direction) {
    const traced = listOf(loop.traceLoop(mazeOf(this)));
    const ways = [traced, otherWayRound(traced)];
    const exits = ways.map(([, second]) => showDirection(second.heading)).join(' or ');
    this.loop =
      ways.find(([, second]) => second.heading === side) ??
      fail(`a loop that leaves S to the ${showDirection(side)}`, `it leaves to the ${exits}`);
  },
);

When('the loop is walked backwards', function (this: MazeWorld) {
  this.loop = listOf(winding.backwards(loopOf(this)));
});

Then("the loop's winding is {int}", function (this: MazeWorld, expected: number) {
  expectSame(winding.winding(loopOf(this)), expected);
});

Then('the loop runs clockwise', function (this: MazeWorld) {
  expectSame(winding.isClockwise(loopOf(this)), true, showWayRound);
});

Then('the loop runs anticlockwise', function (this: MazeWorld) {
  expectSame(winding.isClockwise(loopOf(this)), false, showWayRound);
});

function showWayRound(isClockwise: unknown) {
  if (typeof isClockwise !== 'boolean') return show(isClockwise);
  return isClockwise ? 'clockwise' : 'anticlockwise';
}

// The wordings below are kept for released scenarios.

When('the walker comes into {position} heading {direction} and goes {turn}', setVisit);

Then(
  'the walker next comes into {position} heading {direction} and goes {turn}',
  function (this: Walking, position: Point, heading: Direction, turn: Turn) {
    walkOn.call(this);
    expectSame(this.next, { position, heading, turn }, showVisit);
  },
);

Then('the walker makes no next visit', function (this: Walking) {
  walkOn.call(this);
  expectSame(this.next, undefined, showVisit);
});

Then('tracing the loop is refused', function (this: MazeWorld) {
  const maze = mazeOf(this);
  expectRefusal(() => loop.traceLoop(maze));
});

Then(
  'tracing the loop is refused, at one of the places marked x:',
  function (this: MazeWorld, picture: string) {
    const maze = mazeOf(this);
    const refusal = expectRefusal(() => loop.traceLoop(maze));
    expectBreak(refusal, picture);
  },
);
