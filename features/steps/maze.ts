import { Given, Then } from '@cucumber/cucumber';
import type { Point } from '../../src/grid/point';
import type { Direction, Pipe } from '../../src/pipes/vocabulary';
import { expectPicture, expectRefusal, expectSame, expectSameMembers } from '../support/expect';
import { showDirection, showPipe } from '../support/pipes/maze-words';
import { findingsOf, mazeOf, MazeWorld } from '../support/maze-world';
import { start } from '../support/pipes';
import { showPlace, showPosition } from '../support/places';

const refusalToRead = (world: MazeWorld) => expectRefusal(() => mazeOf(world));

const sidesOf = (world: MazeWorld) =>
  findingsOf(world).sides ?? start.connectedSides(mazeOf(world));

const candidatesOf = (world: MazeWorld) =>
  findingsOf(world).candidates ?? start.startCandidates(mazeOf(world));

Given('the maze:', function (this: MazeWorld, text: string) {
  this.mazeText = text;
  this.loop = undefined;
  this.findings = {};
});

Then(
  'the maze is {int} cell(s) wide and {int} high',
  function (this: MazeWorld, width: number, height: number) {
    const { cells } = mazeOf(this);
    expectSame([cells.width, cells.height], [width, height], ([w, h]) => `${w} wide, ${h} high`);
  },
);

Then(
  'the maze has {string} at {position}',
  function (this: MazeWorld, expected: string, { x, y }: Point) {
    expectSame<string>(mazeOf(this).cells.at(x, y), expected);
  },
);

Then("the maze's cells are:", function (this: MazeWorld, expected: string) {
  expectPicture(mazeOf(this).cells.rows(), expected.split('\n'));
});

Then('the maze starts at {position}', function (this: MazeWorld, expected: Point) {
  expectSame(mazeOf(this).start, expected, showPosition);
});

Then(
  "the maze's row y = {int} comes from line {int}",
  function (this: MazeWorld, y: number, line: number) {
    expectSame(mazeOf(this).lines?.[y]?.number, line, (number) => `line ${number}`);
  },
);

Then('the maze is refused', function (this: MazeWorld) {
  refusalToRead(this);
});

Then('the maze is refused at line {int}', function (this: MazeWorld, line: number) {
  const { place } = refusalToRead(this);
  expectSame(place ? `line ${place.line}` : 'no place', `line ${line}`, String);
});

Then(
  'the maze is refused at line {int}, column {int}',
  function (this: MazeWorld, line: number, column: number) {
    expectSame(showPlace(refusalToRead(this).place), showPlace({ line, column }), String);
  },
);

Then(
  'the pipe that shows at {position} is {pipe}',
  function (this: MazeWorld, point: Point, expected: Pipe) {
    expectSame(start.pipeAt(mazeOf(this), point), expected, showPipe);
  },
);

Then('no pipe shows at {position}', function (this: MazeWorld, point: Point) {
  expectSame(start.pipeAt(mazeOf(this), point), undefined, showPipe);
});

Then('a pipe points at S from the {directions}', function (this: MazeWorld, sides: Direction[]) {
  expectSameMembers(sidesOf(this), sides, showDirection);
});

Then('no pipe points at S', function (this: MazeWorld) {
  expectSameMembers(sidesOf(this), [], showDirection);
});

Then('the pipe under S could be {pipes}', function (this: MazeWorld, expected: Pipe[]) {
  expectSameMembers(candidatesOf(this), expected, showPipe);
});

Then('no pipe could lie under S', function (this: MazeWorld) {
  expectSameMembers(candidatesOf(this), [], showPipe);
});
