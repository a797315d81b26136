import type { Loop } from '../../src/pipes/loop';
import type { Maze } from '../../src/pipes/maze';
import { loop, maze } from './pipes';
import type { WorldOf } from './world';

export type MazeWorld = WorldOf<{ mazeText: string; loop?: Loop }>;

export function mazeOf(world: MazeWorld): Maze {
  return maze.parseMaze(world.mazeText);
}

/** The loop as an earlier step walked it, or else whichever way round `traceLoop` goes. */
export function loopOf(world: MazeWorld): Loop {
  return world.loop ?? loop.traceLoop(mazeOf(world));
}
