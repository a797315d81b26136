// Pipes never fork, so a walk from S has no choices to make and needs no list of cells seen: it
// either breaks off or comes home. Try each pipe that could lie under S, and keep the one that
// closes.

import { InputError } from '../grid/input-error';
import { Point, samePoint } from '../grid/point';
import { move, opposite, turn } from './directions';
import { Maze } from './maze';
import { openingsOf } from './pipes';
import { pipeAt, startCandidates } from './start';
import { classifyTurn } from './turns';
import { Direction, Pipe, placeOf, Turn } from './vocabulary';

/** The walker's passage through one cell. */
export interface Visit {
  readonly position: Point;
  /** The way the walker is heading as it comes into the cell, before it turns. */
  readonly heading: Direction;
  /** The turn that it then makes there. */
  readonly turn: Turn;
}

/** One visit to each cell of a loop, in walking order. The last leads back into the first. */
export type Loop = readonly Visit[];

// A walk that fails keeps no visits: in a large maze there may be millions.
interface Walk {
  readonly loop: Loop | undefined;
  readonly length: number;
  readonly end: Point;
}

/**
 * The walker's visit to the cell that `visit` leads into. `undefined` if no pipe shows there to let
 * the walker in: at a closed side, on ground, outside the maze, and on the `S`.
 */
export function nextVisit(maze: Maze, visit: Visit): Visit | undefined {
  const heading = turn(visit.heading, visit.turn);
  const position = move(visit.position, heading);
  const pipe = pipeAt(maze, position);
  return pipe && enter(pipe, position, heading);
}

/**
 * The loop through the `S`, either way round. The first visit is to the `S`: its heading is the
 * one with which the walker comes home, and its turn is that of the hidden pipe.
 *
 * Throws an `InputError`, in any words, if two loops run through the `S`, or none. For none, its
 * `place` is where a walk breaks off (the last pipe, or the cell that blocks it; at the edge, the
 * last pipe), or the `S` if no pipe could lie there: see `placeOf` in vocabulary.ts.
 */
export function traceLoop(maze: Maze): Loop {
  const walks = startCandidates(maze).map((hidden) => walk(maze, hidden));
  const [loop, second] = walks.map(({ loop }) => loop).filter((loop) => loop !== undefined);
  if (second) throw fault('Two loops run through S, and a maze has only one', maze.start, maze);
  if (loop) return loop;
  const longest = walks.toSorted((a, b) => a.length - b.length).at(-1);
  throw fault('The loop does not close: it breaks off here', longest?.end ?? maze.start, maze);
}

/** For each visit in turn, the fewest moves along the loop that lead to it from the first. */
export function distances(loop: Loop): number[] {
  return loop.map((_, index) => Math.min(index, loop.length - index));
}

/** How many moves along the loop its farthest cell is from the start: the answer to part 1. */
export function farthest(loop: Loop): number {
  return loop.length / 2;
}

function enter(pipe: Pipe, position: Point, heading: Direction): Visit | undefined {
  const way = classifyTurn(pipe, heading);
  return way === 'blocked' ? undefined : { position, heading, turn: way };
}

function walk(maze: Maze, hidden: Pipe): Walk {
  const [entrance] = openingsOf(hidden);
  const first = enter(hidden, maze.start, opposite(entrance));
  const visits: Visit[] = [];
  for (let visit = first; visit; visit = nextVisit(maze, visit)) visits.push(visit);
  const end = visits[visits.length - 1].position;
  return { loop: closes(visits) ? visits : undefined, length: visits.length, end };
}

function closes(visits: readonly Visit[]): boolean {
  const [first, last] = [visits[0], visits[visits.length - 1]];
  const leaving = turn(last.heading, last.turn);
  return leaving === first.heading && samePoint(move(last.position, leaving), first.position);
}

function fault(message: string, at: Point, maze: Maze): InputError {
  return new InputError(message, placeOf(at, maze.lines));
}
