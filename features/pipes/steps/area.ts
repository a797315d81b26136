import { Given, Then, When } from '@cucumber/cucumber';
import type { Point } from '../../../src/grid/point';
import { countEnclosed, signedArea, strip } from '../../../src/pipes/green';
import { traceOutline } from '../../../src/pipes/outline';
import { countByPick, shoelaceArea } from '../../../src/pipes/shoelace';
import type { KataWorld } from '../../support/world';
import { expectNumber } from './expectations';
import { positionsIn } from './words';

Given('the outline:', function (this: KataWorld, corners: string) {
  this.outline = positionsIn(corners);
});

Given('the polygon:', function (this: KataWorld, vertices: string) {
  this.polygon = positionsIn(vertices);
});

When(
  'the tracer moves from {position} to {position}',
  function (this: KataWorld, from: Point, to: Point) {
    this.strip = strip(from, to);
  },
);

Then('the area changes by {int}', function (this: KataWorld, change: number) {
  expectNumber(this.strip, change);
});

Then("the outline's signed area is {int}", function (this: KataWorld, area: number) {
  expectNumber(signedArea(this.outline), area);
});

Then("the loop's outline has a signed area of {int}", function (this: KataWorld, area: number) {
  expectNumber(signedArea(traceOutline(this.loop)), area);
});

Then(
  "by Green's theorem the loop encloses {int} cell(s)",
  function (this: KataWorld, cells: number) {
    expectNumber(countEnclosed(this.loop), cells);
  },
);

Then("the polygon's area is {float}", function (this: KataWorld, area: number) {
  expectNumber(shoelaceArea(this.polygon), area);
});

Then(
  "the polygon through the loop's cells has an area of {float}",
  function (this: KataWorld, area: number) {
    expectNumber(shoelaceArea(this.loop.map((visit) => visit.position)), area);
  },
);

Then(
  "by Pick's theorem the loop encloses {int} cell(s)",
  function (this: KataWorld, cells: number) {
    expectNumber(countByPick(this.loop), cells);
  },
);
