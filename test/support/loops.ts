import { showDirection } from '../../features/support/pipes/maze-words';
import { otherWayRound } from '../../features/support/pipes/other-way-round';
import * as visits from '../../features/support/visits';
import { Loop, traceLoop } from '../../src/pipes/loop';
import { parseMaze } from '../../src/pipes/maze';
import { Direction } from '../../src/pipes/vocabulary';
import { given } from './property';

/** The maze's loop, whichever way round `traceLoop` goes. */
export function loopIn(text: string): Loop {
  return traceLoop(parseMaze(text));
}

/** The maze's loop, walked both ways. */
export function bothWays(text: string): { clockwise: Loop; anticlockwise: Loop } {
  const one = loopIn(text);
  const other = otherWayRound(one);
  return runsEastAlongTheTop(one)
    ? { clockwise: one, anticlockwise: other }
    : { clockwise: other, anticlockwise: one };
}

/** Tells the way round without counting turns, which is for exercise 07 to do. */
export function runsEastAlongTheTop(loop: Loop): boolean {
  const top = loop.reduce((a, b) => (b.position.y < a.position.y ? b : a)).position.y;
  return loop.some(({ position, heading }) => position.y === top && heading === Direction.East);
}

/** The maze's loop each way round in turn. A failure shows the maze, and the way that it was on. */
export function* eachWay(text: string): Generator<{ loop: Loop; clockwise: boolean }> {
  given({ maze: text.trimEnd() });
  for (const [way, loop] of Object.entries(bothWays(text))) {
    given({ loop: `${way}, leaving S to the ${showDirection(loop[1].heading)}` });
    yield { loop, clockwise: way === 'clockwise' };
  }
}

/** For `toBePureOn`: two different loops with the same start and length, and one the other way. */
export function similarLoops(): [Loop][] {
  const [square, flat] = [bothWays('S-7\n|.|\nL-J'), bothWays('S--7\nL--J')];
  return [[square.clockwise], [flat.clockwise], [square.anticlockwise]];
}

// The two below are kept for specs that participants have edited.

export { showVisit } from '../../features/support/visits';

export function expectVisits(what: string, yours: Loop, expected: Loop) {
  visits.expectVisits(yours, expected, what);
}
