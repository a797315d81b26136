// Ignores the candidates: leaves S by each connected side, and learns the hidden turn on coming
// home. It goes the other way round from the model answer, and blames the cell that blocks a walk.

import { InputError } from '../grid/input-error';
import { Point, samePoint } from '../grid/point';
import { move, turn } from './directions';
import { Maze } from './maze';
import { connectedSides, pipeAt } from './start';
import { classifyTurn } from './turns';
import { Direction, placeOf, Turn } from './vocabulary';

export interface Visit {
  readonly position: Point;
  readonly heading: Direction;
  readonly turn: Turn;
}

export type Loop = readonly Visit[];

export function nextVisit(maze: Maze, visit: Visit): Visit | undefined {
  const heading = turn(visit.heading, visit.turn);
  const position = move(visit.position, heading);
  const pipe = pipeAt(maze, position);
  if (pipe === undefined) return undefined;
  const way = classifyTurn(pipe, heading);
  return way === 'blocked' ? undefined : { position, heading, turn: way };
}

export function traceLoop(maze: Maze): Loop {
  const loops: Loop[] = [];
  let blamed = maze.start;
  for (const side of connectedSides(maze)) {
    const visits: Visit[] = [{ position: maze.start, heading: side, turn: Turn.Straight }];
    let last = visits[0];
    for (let next = nextVisit(maze, last); next; next = nextVisit(maze, last)) {
      visits.push(next);
      last = next;
    }
    const heading = turn(last.heading, last.turn);
    const ahead = move(last.position, heading);
    if (samePoint(ahead, maze.start)) {
      visits[0] = { position: maze.start, heading, turn: ((side - heading + 5) % 4) - 1 };
      loops.push(visits);
    } else {
      blamed = maze.cells.contains(ahead) ? ahead : last.position;
    }
  }
  // Each loop is found twice, once from each of its ends.
  if (loops.length > 2) throw new InputError('Too many loops');
  if (loops.length === 0) throw new InputError('No loop', placeOf(blamed, maze.lines));
  return loops[0];
}

export function distances(loop: Loop): number[] {
  const half = loop.length / 2;
  return loop.map((_, index) => half - Math.abs(half - index));
}

export function farthest(loop: Loop): number {
  return distances(loop).reduce((most, distance) => Math.max(most, distance));
}
