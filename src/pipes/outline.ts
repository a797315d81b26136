// The loop runs through the middles of cells, so it cuts them in pieces. A tracer that keeps half a
// cell to the walker's right runs along their borders instead, and goes round whole cells only.

import { Point } from '../grid/point';
import { leftOf, move } from './directions';
import { Loop } from './loop';
import { Direction, Turn } from './vocabulary';

const BEHIND_ON_THE_RIGHT: Record<Direction, Point> = {
  [Direction.East]: { x: 0, y: 1 },
  [Direction.North]: { x: 1, y: 1 },
  [Direction.West]: { x: 1, y: 0 },
  [Direction.South]: { x: 0, y: 0 },
};

/**
 * Where the tracer is as the walker comes into `cell` with this heading: at the corner of the cell
 * that is on the side entered by, and on the walker's right.
 *
 * Corner (x, y) is the top left corner of cell (x, y). `cell` itself is left as it is.
 */
export function entryCorner(cell: Point, heading: Direction): Point {
  const { x, y } = BEHIND_ON_THE_RIGHT[heading];
  return { x: cell.x + x, y: cell.y + y };
}

/**
 * The tracer's moves from corner to corner, in order, while the walker comes into one cell with
 * this heading, goes this way, and reaches the next cell.
 */
export function tracerMoves(heading: Direction, way: Turn): Direction[] {
  if (way === Turn.Right) return [];
  if (way === Turn.Left) return [heading, leftOf(heading)];
  return [heading];
}

/**
 * The corners that the tracer passes, in order: the entry corner of the loop's first visit, then
 * one more for every move. The outline closes, so the last corner is the same as the first.
 */
export function traceOutline(loop: Loop): Point[] {
  let corner = entryCorner(loop[0].position, loop[0].heading);
  const outline = [corner];
  for (const { heading, turn } of loop) {
    for (const direction of tracerMoves(heading, turn)) {
      corner = move(corner, direction);
      outline.push(corner);
    }
  }
  return outline;
}
