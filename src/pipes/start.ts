// The pipe under S must meet a neighbour at both ends. Junk can point at S too, so the neighbours
// only narrow the choice: it takes a walk to settle it.

import { Point } from '../grid/point';
import { move, opposite } from './directions';
import { Maze } from './maze';
import { openingsOf, opensTo } from './pipes';
import { Direction, DIRECTIONS, Pipe, PIPES } from './vocabulary';

/** The pipe that shows at `point`. `undefined` on ground, on the `S`, and outside the maze. */
export function pipeAt({ cells }: Maze, point: Point): Pipe | undefined {
  if (!cells.contains(point)) return undefined;
  const cell = cells.at(point.x, point.y);
  return cell === '.' || cell === 'S' ? undefined : cell;
}

/** A new list of the sides on which the start's neighbour points at it, in any order. */
export function connectedSides(maze: Maze): Direction[] {
  return DIRECTIONS.filter((side) => {
    const neighbour = pipeAt(maze, move(maze.start, side));
    return neighbour !== undefined && opensTo(neighbour, opposite(side));
  });
}

/**
 * A new list of every pipe that could lie under the `S`, going by its four neighbours alone, in
 * any order. The list is empty if none could.
 */
export function startCandidates(maze: Maze): Pipe[] {
  const sides = connectedSides(maze);
  return PIPES.filter((pipe) => openingsOf(pipe).every((side) => sides.includes(side)));
}
