import { Then, When } from '@cucumber/cucumber';
import { expectSame } from '../support/expect';
import { answersOf, Solved, solveMaze } from '../support/pipes/solver-world';

When('the maze is solved', solveMaze);

Then('part 1, the moves to the farthest cell, is {int}', function (this: Solved, moves: number) {
  expectSame(answersOf(this).farthest, moves);
});

Then('part 2, the number of enclosed cells, is {int}', function (this: Solved, cells: number) {
  expectSame(answersOf(this).enclosed, cells);
});
