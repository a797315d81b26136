import type { PipesAnswers } from '../../../src/pipes/solve';
import { attempt, Outcome } from '../attempt';
import { findingsOf, mazeTextOf, MazeWorld } from '../maze-world';
import { solve } from '../pipes';
import { needs } from '../world';

export type Solved = MazeWorld & { solved: Outcome<PipesAnswers>; mazeAnswers?: PipesAnswers };

export function solveMaze(this: Solved) {
  const text = mazeTextOf(this);
  this.solved = attempt(() => (this.mazeAnswers = solve.solvePipes(text)));
  findingsOf(this).outcome = this.solved;
}

export function answersOf(world: Solved): PipesAnswers {
  return needs(world, 'solved', 'When the maze is solved')();
}
