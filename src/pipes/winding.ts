// However much a loop bends, a walker who goes round it once has turned round exactly once: four
// quarter turns more to one side than to the other.

import { opposite, turn } from './directions';
import { Loop, Visit } from './loop';

/** The number of right turns in the loop, minus the number of left turns. */
export function winding(loop: Loop): number {
  let total = 0;
  // A Turn counts anticlockwise, left as 1 and right as -1, so each is taken away.
  for (const visit of loop) total -= visit.turn;
  return total;
}

/** Whether the walker goes round the loop clockwise, as seen on the screen. */
export function isClockwise(loop: Loop): boolean {
  return winding(loop) > 0;
}

/**
 * The same loop walked the other way round, beginning at the same cell, with the headings and turns
 * of that walk. `loop` itself is left as it is.
 */
export function backwards(loop: Loop): Loop {
  const [first, ...rest] = loop;
  return [first, ...rest.toReversed()].map(fromTheOtherEnd);
}

function fromTheOtherEnd(visit: Visit): Visit {
  const leaving = turn(visit.heading, visit.turn);
  return { position: visit.position, heading: opposite(leaving), turn: -visit.turn };
}
