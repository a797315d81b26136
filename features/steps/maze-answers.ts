import { Then, When } from '@cucumber/cucumber';
import type { PipesAnswers } from '../../src/pipes/solve';
import { attempt, Outcome } from '../support/attempt';
import { expectSame } from '../support/expect';
import { findingsOf, mazeTextOf, MazeWorld } from '../support/maze-world';
import { solve } from '../support/pipes';
import { needs } from '../support/world';

type Solved = MazeWorld & { solved: Outcome<PipesAnswers>; mazeAnswers?: PipesAnswers };

const answersOf = (world: Solved) => needs(world, 'solved', 'When the maze is solved')();

When('the maze is solved', function (this: Solved) {
  const text = mazeTextOf(this);
  this.solved = attempt(() => (this.mazeAnswers = solve.solvePipes(text)));
  findingsOf(this).outcome = this.solved;
});

Then('part 1, the moves to the farthest cell, is {int}', function (this: Solved, moves: number) {
  expectSame(answersOf(this).farthest, moves);
});

Then('part 2, the number of enclosed cells, is {int}', function (this: Solved, cells: number) {
  expectSame(answersOf(this).enclosed, cells);
});
