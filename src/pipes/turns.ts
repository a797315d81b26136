// There are 24 pairs of pipe and heading, and no need for a table of them: the walker comes in by
// the side behind it, goes out by the pipe's other end, and the turn is whatever lies between.

import { leftOf, opposite } from './directions';
import { otherEnd } from './pipes';
import { Direction, Pipe, Turn } from './vocabulary';

/**
 * What `pipe` makes a walker do who arrives in its cell travelling towards `heading`: turn left,
 * turn right or go straight on. `'blocked'` if the pipe has no opening to let the walker in.
 */
export function classifyTurn(pipe: Pipe, heading: Direction): Turn | 'blocked' {
  const exit = otherEnd(pipe, opposite(heading));
  if (exit === undefined) return 'blocked';
  if (exit === heading) return Turn.Straight;
  return exit === leftOf(heading) ? Turn.Left : Turn.Right;
}
