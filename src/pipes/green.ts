// Green's theorem turns a sum over an area into a sum along its border: area = ∮ x dy. Each move
// south adds the strip of cells to its west, each move north takes such a strip away, and only the
// cells in between are left.

import { Point } from '../grid/point';
import { Loop } from './loop';
import { traceOutline } from './outline';
import { isClockwise } from './winding';

/**
 * What one move between neighbouring corners adds to ∮ x dy: the strip of cells between that move
 * and the line x = 0, with its sign.
 */
export function strip(from: Point, to: Point): number {
  return from.x * (to.y - from.y);
}

/**
 * The area within an outline: positive if it runs clockwise on the screen, negative if it runs
 * anticlockwise. Each corner is one move from the one before, and the last is the same as the first.
 * `outline` itself is left as it is.
 */
export function signedArea(outline: readonly Point[]): number {
  let area = 0;
  for (let next = 1; next < outline.length; next++) area += strip(outline[next - 1], outline[next]);
  return area;
}

/**
 * How many cells the loop encloses, not counting its own, whichever way round it is walked: the
 * answer to part 2.
 */
export function countEnclosed(loop: Loop): number {
  const area = signedArea(traceOutline(loop));
  // Anticlockwise, the walker's right is the outside, so the outline takes in the loop's own cells.
  return isClockwise(loop) ? area : -area - loop.length;
}
