import type { Point } from '../../../src/grid/point';
import type { Loop } from '../../../src/pipes/loop';

/**
 * `traceLoop` may go either way round, so specs that need a certain way lay the loop out afresh
 * from its positions alone.
 */
export function otherWayRound(loop: Loop): Loop {
  const cell = (index: number) => loop.at(-index % loop.length)?.position ?? loop[0].position;
  return loop.map((_, index) => {
    const [before, position, after] = [cell(index - 1), cell(index), cell(index + 1)];
    const [coming, going] = [offset(before, position), offset(position, after)];
    return {
      position,
      heading: coming.y === 0 ? 1 - coming.x : 2 + coming.y,
      turn: coming.y * going.x - coming.x * going.y + 0,
    };
  });
}

function offset(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}
