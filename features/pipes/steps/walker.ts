import { Given, Then, When } from '@cucumber/cucumber';
import { expect } from 'expect';
import type { Point } from '../../../src/grid/point';
import { leftOf, move, opposite, rightOf, turn } from '../../../src/pipes/directions';
import { Direction, Turn } from '../../../src/pipes/vocabulary';
import type { KataWorld } from '../../support/world';
import { showDirection, showPosition } from './words';

Given('a walker heading {direction}', function (this: KataWorld, heading: Direction) {
  this.heading = heading;
});

Given(
  'a walker at {position} heading {direction}',
  function (this: KataWorld, position: Point, heading: Direction) {
    this.position = position;
    this.heading = heading;
  },
);

When('the walker goes {turn}', function (this: KataWorld, way: Turn) {
  this.heading = turn(this.heading, way);
});

When('the walker moves', function (this: KataWorld) {
  this.position = move(this.position, this.heading);
});

Then("{direction} is on the walker's left", function (this: KataWorld, expected: Direction) {
  expect(showDirection(leftOf(this.heading))).toBe(showDirection(expected));
});

Then("{direction} is on the walker's right", function (this: KataWorld, expected: Direction) {
  expect(showDirection(rightOf(this.heading))).toBe(showDirection(expected));
});

Then('{direction} is behind the walker', function (this: KataWorld, expected: Direction) {
  expect(showDirection(opposite(this.heading))).toBe(showDirection(expected));
});

Then('going straight leads {direction}', function (this: KataWorld, expected: Direction) {
  expect(showDirection(turn(this.heading, Turn.Straight))).toBe(showDirection(expected));
});

Then('the walker is heading {direction}', function (this: KataWorld, expected: Direction) {
  expect(showDirection(this.heading)).toBe(showDirection(expected));
});

Then('the walker is at {position}', function (this: KataWorld, expected: Point) {
  expect(showPosition(this.position)).toBe(showPosition(expected));
});
