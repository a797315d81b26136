import { Given, Then, When } from '@cucumber/cucumber';
import type { Point } from '../../src/grid/point';
import type { Direction, Turn } from '../../src/pipes/vocabulary';
import { expectSame } from '../support/expect';
import { showDirection } from '../support/pipes/maze-words';
import { directions } from '../support/pipes';
import { showPosition } from '../support/places';
import { headingOf, positionOf, Walker } from '../support/pipes/walker-world';

export type { Walker };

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
  this.heading = directions.turn(headingOf(this), turn);
});

When('the walker moves', function (this: Walker) {
  this.position = directions.move(positionOf(this), headingOf(this));
});

Then("{direction} is on the walker's left", function (this: Walker, expected: Direction) {
  expectSame(directions.leftOf(headingOf(this)), expected, showDirection);
});

Then("{direction} is on the walker's right", function (this: Walker, expected: Direction) {
  expectSame(directions.rightOf(headingOf(this)), expected, showDirection);
});

Then('{direction} is behind the walker', function (this: Walker, expected: Direction) {
  expectSame(directions.opposite(headingOf(this)), expected, showDirection);
});

Then('the walker is heading {direction}', function (this: Walker, expected: Direction) {
  expectSame(headingOf(this), expected, showDirection);
});

Then('the walker is at {position}', function (this: Walker, expected: Point) {
  expectSame(positionOf(this), expected, showPosition);
});
