import type { Grid } from '../../src/grid/grid';
import type { InputError } from '../../src/grid/input-error';
import type { Point } from '../../src/grid/point';
import type { CleanCell } from '../../src/pipes/inside';
import type { Loop } from '../../src/pipes/loop';
import type { Maze } from '../../src/pipes/maze';
import type { Direction, Pipe } from '../../src/pipes/vocabulary';
import type { Outcome } from './attempt';
import { expectRefusal } from './expect';
import { loop, maze } from './pipes';
import { isGrid, listOf, wrongShape } from './shapes';
import { needs, WorldOf } from './world';

/** What the Whens have found out about the maze. A Then with no When before it asks for itself. */
interface Findings {
  /** The latest action that may be refused. */
  outcome?: Outcome<unknown>;
  maze?: Maze;
  sides?: Direction[];
  candidates?: Pipe[];
  cleanMaze?: Grid<CleanCell>;
  enclosed?: Point[];
}

export type MazeWorld = WorldOf<{ mazeText: string; loop?: Loop; findings?: Findings }>;

export function mazeTextOf(world: MazeWorld): string {
  return needs(world, 'mazeText', 'Given the maze:');
}

export function findingsOf(world: MazeWorld): Findings {
  return (world.findings ??= {});
}

export function mazeOf(world: MazeWorld): Maze {
  const read = findingsOf(world).maze ?? maze.parseMaze(mazeTextOf(world));
  return isGrid(read?.cells) ? read : wrongShape('a Maze whose cells are a Grid', read);
}

/** The loop as an earlier step walked it, or else whichever way round `traceLoop` goes. */
export function loopOf(world: MazeWorld): Loop {
  return listOf(world.loop ?? loop.traceLoop(mazeOf(world)));
}

/** The error with which the latest action was refused. */
export function refusalOf(world: MazeWorld): InputError {
  const actions = ['When the loop is traced', 'When the maze is given to the solver'];
  return expectRefusal(needs(findingsOf(world) as Required<Findings>, 'outcome', ...actions));
}
