// A second route to part 2, with no tracer. The shoelace formula measures the polygon through the
// middles of the loop's cells, and Pick's theorem turns that area into a count of the points inside.

import { Point } from '../grid/point';
import { Loop } from './loop';

/**
 * The area of the polygon with these vertices, which is never negative, whichever way round they
 * go. Each vertex is listed once: the last is joined to the first. Edges may slant. `vertices`
 * itself is left as it is.
 */
export function shoelaceArea(vertices: readonly Point[]): number {
  const twiceTheArea = vertices.reduce((sum, from, index) => {
    const to = vertices[(index + 1) % vertices.length];
    return sum + from.x * to.y - to.x * from.y;
  }, 0);
  return Math.abs(twiceTheArea) / 2;
}

/** How many cells the loop encloses, not counting its own, worked out by Pick's theorem. */
export function countByPick(loop: Loop): number {
  const area = shoelaceArea(loop.map((visit) => visit.position));
  return area - loop.length / 2 + 1;
}
