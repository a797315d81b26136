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

/**
 * One visit to each cell of a loop, in walking order. The last leads back into the first. A loop
 * may have well over 100,000 visits, and no function changes one that it is given.
 */
export type Loop = readonly Visit[];

// All that is kept of a walk that fails: in a large maze it may have millions of visits.
interface DeadEnd {
  readonly position: Point;
  readonly walked: number;
}

/**
 * The walker's visit to the cell that `visit` leads into. `undefined` if no pipe shows there to let
 * the walker in: at a closed side, on ground, outside the maze, and on the `S`. `visit`
 * itself is left as it is.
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
 * `place` (see `placeOf` in vocabulary.ts) is where any one walk from the `S` breaks off: its last
 * pipe, or the cell of the maze that blocks it. If no pipe could lie under the `S`, it is the `S`.
 */
export function traceLoop(maze: Maze): Loop {
  const loops: Loop[] = [];
  const deadEnds: DeadEnd[] = [];
  for (const hidden of startCandidates(maze)) {
    const visits = walk(maze, hidden);
    if (closes(visits)) loops.push(visits);
    else deadEnds.push({ position: lastOf(visits).position, walked: visits.length });
  }
  if (loops.length > 1) throw twoLoops(maze);
  if (loops.length === 0) throw noLoop(maze, deadEnds);
  return loops[0];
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

function walk(maze: Maze, hidden: Pipe): Visit[] {
  const [entrance] = openingsOf(hidden);
  const first = enter(hidden, maze.start, opposite(entrance));
  const visits: Visit[] = [];
  for (let visit = first; visit; visit = nextVisit(maze, visit)) visits.push(visit);
  return visits;
}

function closes(visits: readonly Visit[]): boolean {
  const [first, last] = [visits[0], lastOf(visits)];
  const leaving = turn(last.heading, last.turn);
  return leaving === first.heading && samePoint(move(last.position, leaving), first.position);
}

function lastOf(visits: readonly Visit[]): Visit {
  return visits[visits.length - 1];
}

function twoLoops({ start, lines }: Maze): InputError {
  return new InputError('Two loops run through S, and a maze has only one', placeOf(start, lines));
}

// Junk seldom leads far, so the longest walk is the one most likely to be the broken loop.
function noLoop({ start, lines }: Maze, deadEnds: readonly DeadEnd[]): InputError {
  const longest = deadEnds.toSorted((a, b) => a.walked - b.walked).at(-1);
  const place = placeOf(longest?.position ?? start, lines);
  return new InputError('The loop does not close: it breaks off here', place);
}
