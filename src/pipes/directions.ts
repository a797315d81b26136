// Directions count quarter turns from east, so turning is adding, and the compass wraps round
// like a clock with four hours.

import { Point } from '../grid/point';
import { Direction, Turn } from './vocabulary';

const ONE_CELL: Record<Direction, Point> = {
  [Direction.East]: { x: 1, y: 0 },
  [Direction.North]: { x: 0, y: -1 },
  [Direction.West]: { x: -1, y: 0 },
  [Direction.South]: { x: 0, y: 1 },
};

/** The direction on your left when you face `heading`. */
export function leftOf(heading: Direction): Direction {
  return turn(heading, Turn.Left);
}

/** The direction on your right when you face `heading`. */
export function rightOf(heading: Direction): Direction {
  return turn(heading, Turn.Right);
}

/** The direction behind you when you face `heading`. */
export function opposite(heading: Direction): Direction {
  return leftOf(leftOf(heading));
}

/** Your heading after you turn left, turn right or go straight on. */
export function turn(heading: Direction, by: Turn): Direction {
  // The extra full circle keeps the sum from going negative: in JavaScript, -1 % 4 is -1.
  return (heading + by + 4) % 4;
}

/** A new point, one cell away from `from`. `x` grows east and `y` grows south. */
export function move(from: Point, heading: Direction): Point {
  const { x, y } = ONE_CELL[heading];
  return { x: from.x + x, y: from.y + y };
}
