import { DataTable, Then, When } from '@cucumber/cucumber';
import type { Point } from '../../src/grid/point';
import type { Loop, Visit } from '../../src/pipes/loop';
import type { Direction, Turn } from '../../src/pipes/vocabulary';
import { otherWayRound } from '../../test/support/other-way-round';
import { showDirection } from '../support/compass';
import { expectPicture, expectRefusal, expectSame, fail } from '../support/expect';
import { expectMarks, listOf, pointsMarked } from '../support/maze-pictures';
import { loopOf, mazeOf, MazeWorld } from '../support/maze-world';
import { loop, winding } from '../support/pipes';
import { showPlace, showPosition } from '../support/places';
import { expectVisits, showVisit, visitsIn } from '../support/visits';

type Walking = MazeWorld & { visit: Visit };

When(
  'the walker comes into {position} heading {direction} and goes {turn}',
  function (this: Walking, position: Point, heading: Direction, turn: Turn) {
    this.visit = { position, heading, turn };
  },
);

Then(
  'the walker next comes into {position} heading {direction} and goes {turn}',
  function (this: Walking, position: Point, heading: Direction, turn: Turn) {
    const next = loop.nextVisit(mazeOf(this), this.visit);
    expectSame(showVisit(next), showVisit({ position, heading, turn }), String);
    this.visit = { position, heading, turn };
  },
);

Then('the walker makes no next visit', function (this: Walking) {
  expectSame(loop.nextVisit(mazeOf(this), this.visit), undefined, showVisit);
});

Then('the loop is {int} cells long', function (this: MazeWorld, expected: number) {
  expectSame(listOf(loopOf(this)).length, expected);
});

Then('the loop runs through the cells marked *:', function (this: MazeWorld, picture: string) {
  const cells = listOf(loopOf(this)).map((visit) => visit.position);
  expectMarks(cells, picture, '*', this.mazeText);
});

Then('the loop, this way round or the other, is:', function (this: MazeWorld, table: DataTable) {
  const [yours, listed] = [listOf(loopOf(this)), visitsIn(table)];
  const secondCell = (visits: Loop) => showPosition(visits[1]?.position);
  const reversed = otherWayRound(listed);
  expectVisits(yours, secondCell(yours) === secondCell(reversed) ? reversed : listed);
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

Then("the loop's farthest cell is {int} moves away", function (this: MazeWorld, moves: number) {
  expectSame(loop.farthest(loopOf(this)), moves);
});

Then('tracing the loop is refused', function (this: MazeWorld) {
  const maze = mazeOf(this);
  expectRefusal(() => loop.traceLoop(maze));
});

Then(
  'tracing the loop is refused, at one of the places marked x:',
  function (this: MazeWorld, picture: string) {
    const maze = mazeOf(this);
    const { place } = expectRefusal(() => loop.traceLoop(maze));
    const yours = showPlace(place);
    const right = pointsMarked(picture, 'x').map(({ x, y }) => `line ${y + 1}, column ${x + 1}`);
    if (!right.includes(yours)) fail(right.join(' or '), yours);
  },
);

When(
  'the walker goes round the loop, leaving S to the {direction}',
  function (this: MazeWorld, side: Direction) {
    const traced = loop.traceLoop(mazeOf(this));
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
  expectSame(winding.isClockwise(loopOf(this)), true);
});

Then('the loop runs anticlockwise', function (this: MazeWorld) {
  expectSame(winding.isClockwise(loopOf(this)), false);
});
