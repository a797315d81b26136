// A second way to walk a maze: on its text, by two tables. Directions are numbered as in src/.

import type { Loop, Visit } from '../../../../src/pipes/loop';
import type { Direction } from '../../../../src/pipes/vocabulary';
import { given } from '../../../checks/property';
import { Point } from '../../rows';
import { SIMILAR_MAZES } from './awkward';
import { mazeRows } from './mazes';

const STEPS = [
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
];

/** For each heading: the pipes that turn a walker right, let it go straight, and turn it left. */
const AHEAD = ['7-J', 'F|7', 'L-F', 'J|L'];

/** The visit to the cell beside `from`, if its pipe lets the walker in. */
export function visitBeside(
  rows: readonly string[],
  from: Point,
  heading: Direction,
): Visit | undefined {
  const position = beside(from, heading);
  const way = AHEAD[heading].indexOf(rows[position.y]?.[position.x] ?? '.');
  return way < 0 ? undefined : { position, heading, turn: way - 1 };
}

/** The loops through the S, each once for each way round, and where the other walks break off. */
export function walksIn(text: string): { loops: Loop[]; breaks: Point[] } {
  const rows = mazeRows(text);
  const y = rows.findIndex((row) => row.includes('S'));
  const start = { x: rows[y].indexOf('S'), y };
  const walks = STEPS.map((_, side) => walk(rows, start, side)).filter(({ length }) => length > 0);
  const loops: Loop[] = [];
  const breaks = walks.length < 2 ? [start] : [];
  for (const visits of walks) {
    const [last] = visits.slice(-1);
    const heading = leaving(last);
    const ahead = beside(last.position, heading);
    const symbol = rows[ahead.y]?.[ahead.x];
    const turn = ((visits[0].heading - heading + 5) % 4) - 1;
    if (symbol === 'S') loops.push([{ position: start, heading, turn }, ...visits]);
    else breaks.push(last.position, ...(symbol ? [ahead] : []));
  }
  return { loops, breaks };
}

/** The one loop of a maze, walked both ways. */
export function bothWays(text: string): { clockwise: Loop; anticlockwise: Loop } {
  const [one, other] = walksIn(text).loops;
  const top = one.reduce((a, b) => (b.position.y < a.position.y ? b : a)).position.y;
  const runsEastAlongTheTop = one.some((at) => at.position.y === top && at.heading === 0);
  return runsEastAlongTheTop
    ? { clockwise: one, anticlockwise: other }
    : { clockwise: other, anticlockwise: one };
}

/** The loop each way round in turn. A failure shows the maze, and the way that it was on. */
export function* eachWay(text: string): Generator<{ loop: Loop; clockwise: boolean }> {
  given({ maze: text.trimEnd() });
  for (const [way, loop] of Object.entries(bothWays(text))) {
    given({ loop: way });
    yield { loop, clockwise: way === 'clockwise' };
  }
}

/** For `toBePureOn`: the loop of each of the similar mazes, each way round. */
export function similarLoops(): [Loop][] {
  return SIMILAR_MAZES.flatMap((text) => Object.values(bothWays(text))).map((loop) => [loop]);
}

/** A loop round a rectangle, clockwise from (1, 0). It may be too large for any maze. */
export function loopRound(width: number, height: number): Loop {
  const visits: Visit[] = [];
  let position = { x: 0, y: 0 };
  for (const heading of [0, 3, 2, 1]) {
    for (let left = (heading % 2 ? height : width) - 1; left > 0; left--) {
      position = beside(position, heading);
      visits.push({ position, heading, turn: left > 1 ? 0 : -1 });
    }
  }
  return visits;
}

function walk(rows: readonly string[], start: Point, side: Direction): Visit[] {
  const visits: Visit[] = [];
  let visit = visitBeside(rows, start, side);
  while (visit) {
    visits.push(visit);
    visit = visitBeside(rows, visit.position, leaving(visit));
  }
  return visits;
}

function leaving({ heading, turn }: Visit): Direction {
  return (heading + turn + 4) % 4;
}

function beside({ x, y }: Point, heading: Direction): Point {
  return { x: x + STEPS[heading].x, y: y + STEPS[heading].y };
}
