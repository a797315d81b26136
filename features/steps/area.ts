import { Given, Then } from '@cucumber/cucumber';
import type { Point } from '../../src/grid/point';
import { addUpStrips, applyShoelace, Measuring } from '../support/pipes/area-world';
import { expectSame } from '../support/expect';
import { pointsListed } from '../support/maze-pictures';
import { loopOf, MazeWorld } from '../support/maze-world';
import { green, outline, shoelace } from '../support/pipes';

Given('the outline:', function (this: Measuring, corners: string) {
  this.outline = pointsListed(corners);
  this.outlineArea = undefined;
});

Then("the outline's signed area is {int}", function (this: Measuring, expected: number) {
  expectSame(this.outlineArea ?? addUpStrips(this), expected);
});

Then("the loop's outline has a signed area of {int}", function (this: MazeWorld, area: number) {
  expectSame(green.signedArea(outline.traceOutline(loopOf(this))), area);
});

Then(
  "by Green's theorem the loop encloses {int} cell(s)",
  function (this: MazeWorld, expected: number) {
    expectSame(green.countEnclosed(loopOf(this)), expected);
  },
);

Given('the polygon:', function (this: Measuring, vertices: string) {
  this.polygon = pointsListed(vertices);
  this.polygonArea = undefined;
});

Then("the polygon's area is {float}", function (this: Measuring, expected: number) {
  expectSame(this.polygonArea ?? applyShoelace(this), expected);
});

Then(
  "the polygon through the loop's cells has an area of {float}",
  function (this: MazeWorld, expected: number) {
    expectSame(shoelace.shoelaceArea(loopOf(this).map((visit) => visit.position)), expected);
  },
);

Then(
  "by Pick's theorem the loop encloses {int} cell(s)",
  function (this: MazeWorld, expected: number) {
    expectSame(shoelace.countByPick(loopOf(this)), expected);
  },
);

// The wording below is kept for released scenarios.

Then(
  "the tracer's move from {position} to {position} adds {int} to the area",
  function (from: Point, to: Point, expected: number) {
    expectSame(green.strip(from, to), expected);
  },
);
