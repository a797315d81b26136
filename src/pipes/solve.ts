// The pipe maze from text to answers. This file is given: it only joins your exercises together.

import { countEnclosed } from './green';
import { farthest, traceLoop } from './loop';
import { Maze, parseMaze } from './maze';

export interface PipesAnswers {
  /** Part 1: how many moves along the loop its farthest cell is from the start. */
  readonly farthest: number;
  /** Part 2: how many cells the loop encloses. */
  readonly enclosed: number;
}

/** Both answers. Throws an `InputError` if `text` is not a maze with one loop through its `S`. */
export function solvePipes(text: string): PipesAnswers {
  const loop = traceLoop(readMaze(text));
  // Adding 0 turns -0, which a right solution may give, into 0.
  return { farthest: farthest(loop), enclosed: countEnclosed(loop) + 0 };
}

/** Like `parseMaze`, but takes the marks `I` (inside) and `O` (outside) of an example as ground. */
export function readMaze(text: string): Maze {
  return parseMaze(text.replace(/[IO]/g, '.'));
}
