import { Then, When } from '@cucumber/cucumber';
import type { PipesAnswers } from '../../src/pipes/solve';
import { expectSame } from '../support/expect';
import type { MazeWorld } from '../support/maze-world';
import { solve } from '../support/pipes';

type Solved = MazeWorld & { mazeAnswers: PipesAnswers };

When('the maze is solved', function (this: Solved) {
  this.mazeAnswers = solve.solvePipes(this.mazeText);
});

Then('part 1, the moves to the farthest cell, is {int}', function (this: Solved, moves: number) {
  expectSame(this.mazeAnswers.farthest, moves);
});

Then('part 2, the number of enclosed cells, is {int}', function (this: Solved, cells: number) {
  expectSame(this.mazeAnswers.enclosed, cells);
});
