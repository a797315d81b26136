import type { Point } from '../../../src/grid/point';
import type { Loop } from '../../../src/pipes/loop';
import { Direction, Turn } from '../../../src/pipes/vocabulary';

/**
 * `traceLoop` may go either way round, so a step that needs a certain way lays the loop out afresh,
 * from its cells alone. It cannot ask `backwards`, which is one of the functions under test.
 */
export function otherWayRound(loop: Loop): Loop {
  const cells = loop.map((_, n) => loop[(loop.length - n) % loop.length].position);
  const headings = cells.map((cell, n) => headingFrom(cells.at(n - 1) ?? cell, cell));
  return cells.map((position, n) => ({
    position,
    heading: headings[n],
    turn: turnFrom(headings[n], headings[(n + 1) % cells.length]),
  }));
}

function headingFrom(from: Point, to: Point): Direction {
  if (to.y === from.y) return to.x > from.x ? Direction.East : Direction.West;
  return to.y > from.y ? Direction.South : Direction.North;
}

function turnFrom(before: Direction, after: Direction): Turn {
  if (after === before) return Turn.Straight;
  return after === (before + 1) % 4 ? Turn.Left : Turn.Right;
}
