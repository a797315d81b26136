// A pipe is nothing but its two openings. The legend is written down once, and every other
// question is answered from it.

import { Direction, Pipe, PIPES } from './vocabulary';

const { East, North, West, South } = Direction;

const LEGEND: Record<Pipe, readonly [Direction, Direction]> = {
  '-': [East, West],
  '|': [North, South],
  L: [East, North],
  J: [North, West],
  '7': [West, South],
  F: [East, South],
};

/** The two sides of its cell on which `pipe` is open, in either order. */
export function openingsOf(pipe: Pipe): readonly [Direction, Direction] {
  return LEGEND[pipe];
}

/** Whether `pipe` is open on this side of its cell. */
export function opensTo(pipe: Pipe, side: Direction): boolean {
  return openingsOf(pipe).includes(side);
}

/** The opening of `pipe` that is not `side`, or `undefined` if the pipe is closed on `side`. */
export function otherEnd(pipe: Pipe, side: Direction): Direction | undefined {
  const [one, other] = openingsOf(pipe);
  if (side === one) return other;
  if (side === other) return one;
  return undefined;
}

/** The pipe with these two openings, given in either order. `undefined` if they are the same. */
export function pipeJoining(a: Direction, b: Direction): Pipe | undefined {
  return PIPES.find((pipe) => otherEnd(pipe, a) === b);
}
