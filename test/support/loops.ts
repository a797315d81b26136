import { Loop, traceLoop } from '../../src/pipes/loop';
import { parseMaze } from '../../src/pipes/maze';
import { otherWayRound } from './other-way-round';

/** The maze's loop, walked both ways. */
export function bothWays(text: string): { clockwise: Loop; anticlockwise: Loop } {
  const one = traceLoop(parseMaze(text));
  const other = otherWayRound(one);
  return runsEastAlongTheTop(one)
    ? { clockwise: one, anticlockwise: other }
    : { clockwise: other, anticlockwise: one };
}

/** Tells the way round without counting turns, which is for exercise 07 to do. */
function runsEastAlongTheTop(loop: Loop): boolean {
  const top = Math.min(...loop.map(({ position }) => position.y));
  return loop.some(({ position, heading }) => position.y === top && heading === 0);
}

/** A loop as text, in which -0 and 0 look the same, and a difference is easy to see. */
export function described(loop: Loop): string[] {
  return loop.map(
    ({ position: { x, y }, heading, turn }) => `(${x}, ${y}) heading ${heading}, turn ${turn}`,
  );
}
