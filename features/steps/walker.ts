import { Given, Then, When } from '@cucumber/cucumber';
import type { Point } from '../../src/grid/point';
import type { Direction, Turn } from '../../src/pipes/vocabulary';
import { showDirection } from '../support/compass';
import { expectSame } from '../support/expect';
import { directions } from '../support/pipes';
import { showPosition } from '../support/places';
import type { WorldOf } from '../support/world';

export type Walker = WorldOf<{ position: Point; heading: Direction }>;

Given('a walker heading {direction}', function (this: Walker, heading: Direction) {
  this.heading = heading;
});

Given(
  'a walker at {position} heading {direction}',
  function (this: Walker, position: Point, heading: Direction) {
    this.position = position;
    this.heading = heading;
  },
);

When('the walker goes {turn}', function (this: Walker, turn: Turn) {
  this.heading = directions.turn(this.heading, turn);
});

When('the walker moves', function (this: Walker) {
  this.position = directions.move(this.position, this.heading);
});

Then("{direction} is on the walker's left", function (this: Walker, expected: Direction) {
  expectSame(directions.leftOf(this.heading), expected, showDirection);
});

Then("{direction} is on the walker's right", function (this: Walker, expected: Direction) {
  expectSame(directions.rightOf(this.heading), expected, showDirection);
});

Then('{direction} is behind the walker', function (this: Walker, expected: Direction) {
  expectSame(directions.opposite(this.heading), expected, showDirection);
});

Then('the walker is heading {direction}', function (this: Walker, expected: Direction) {
  expectSame(this.heading, expected, showDirection);
});

Then('the walker is at {position}', function (this: Walker, expected: Point) {
  expectSame(this.position, expected, showPosition);
});
