import { showPosition } from '../../features/support/places';
import { Loop, traceLoop, Visit } from '../../src/pipes/loop';
import { parseMaze } from '../../src/pipes/maze';
import { expectSame } from './expect';
import { otherWayRound } from './other-way-round';
import { given } from './property';
import { showDirection, showTurn } from './words';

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

/** The maze's loop each way round in turn. A failure shows the maze, and the way that it was on. */
export function* eachWay(text: string): Generator<{ loop: Loop; clockwise: boolean }> {
  given({ maze: text.trimEnd() });
  for (const [way, loop] of Object.entries(bothWays(text))) {
    given({ loop: `${way}, leaving S to the ${showDirection(loop[1].heading)}` });
    yield { loop, clockwise: way === 'clockwise' };
  }
}

export function showVisit(visit: Visit | undefined): string {
  if (!visit) return 'no visit';
  const { position, heading, turn } = visit;
  return `${showPosition(position)} heading ${showDirection(heading)}, going ${showTurn(turn)}`;
}

/** Names the first visit that differs. */
export function expectVisits(what: string, yours: Loop, expected: Loop) {
  for (let n = 0; n < Math.max(yours.length, expected.length); n++) {
    expectSame(`${what}[${n}]`, showVisit(yours[n]), showVisit(expected[n]), String);
  }
}
