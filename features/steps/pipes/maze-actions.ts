// What can be done to a maze, or to a part of one. Each When leaves its result for a Then to check.

import { Then, When } from '@cucumber/cucumber';
import { addUpStrips, applyShoelace, scanRow, Measuring } from '../../support/pipes/area-world';
import { attempt } from '../../support/attempt';
import { expectBreak } from '../../support/maze-pictures';
import { findingsOf, loopOf, mazeOf, MazeWorld, refusalOf } from '../../support/maze-world';
import { inside, loop, start } from '../../support/pipes';
import { solveMaze } from '../../support/pipes/solver-world';

When('the maze is given to the solver', solveMaze);

When('the maze is read', function (this: MazeWorld) {
  const findings = findingsOf(this);
  findings.outcome = attempt(() => (findings.maze = mazeOf(this)));
});

When('the neighbours of S are checked', function (this: MazeWorld) {
  findingsOf(this).sides = start.connectedSides(mazeOf(this));
});

When('the candidates for S are listed', function (this: MazeWorld) {
  findingsOf(this).candidates = start.startCandidates(mazeOf(this));
});

When('the loop is traced', function (this: MazeWorld) {
  const maze = mazeOf(this);
  findingsOf(this).outcome = attempt(() => (this.loop = loop.traceLoop(maze)));
});

When("the outline's strips are added up", function (this: Measuring) {
  this.outlineArea = addUpStrips(this);
});

When('the shoelace formula is applied', function (this: Measuring) {
  this.polygonArea = applyShoelace(this);
});

When('the row is scanned', function (this: Measuring) {
  this.columns = scanRow(this);
});

When('the maze is cleaned', function (this: MazeWorld) {
  findingsOf(this).cleanMaze = inside.cleanMaze(mazeOf(this), loopOf(this));
});

When('the maze is scanned', function (this: MazeWorld) {
  findingsOf(this).enclosed = inside.enclosedCells(mazeOf(this), loopOf(this));
});

Then('the input is refused', function (this: MazeWorld) {
  refusalOf(this);
});

Then(
  'the input is refused at one of the places marked x:',
  function (this: MazeWorld, picture: string) {
    expectBreak(refusalOf(this), picture);
  },
);
