import { Then, When } from '@cucumber/cucumber';
import { expect } from 'expect';
import { solvePipes } from '../../../src/pipes/solve';
import type { KataWorld } from '../../support/world';
import { expectRefusal } from './expectations';

When('the maze is solved', function (this: KataWorld) {
  this.mazeAnswers = solvePipes(this.mazeText);
});

Then('part 1, the moves to the farthest cell, is {int}', function (this: KataWorld, moves: number) {
  expect(this.mazeAnswers.farthest).toBe(moves);
});

Then('part 2, the number of enclosed cells, is {int}', function (this: KataWorld, cells: number) {
  expect(this.mazeAnswers.enclosed).toBe(cells);
});

Then('the input is refused', function (this: KataWorld) {
  expectRefusal(() => solvePipes(this.mazeText));
});
