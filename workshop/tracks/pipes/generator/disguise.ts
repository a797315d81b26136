// Turns a plan into a puzzle: junk goes wherever the loop is not, and S hides one of its pipes.

import { Random } from '../../random';
import { Point } from '../../rows';
import { MazeRequest } from './kinds';
import { isOffLoop, Plan } from './plan';

/** The four neighbours of a cell, each with the pipes that would point back at it from there. */
const NEIGHBOURS = [
  { dx: 1, dy: 0, pointingBack: '-J7' },
  { dx: 0, dy: -1, pointingBack: '|7F' },
  { dx: -1, dy: 0, pointingBack: '-LF' },
  { dx: 0, dy: 1, pointingBack: '|LJ' },
];

const JUNK = '--||LLJJ77FF.';

/** Any cell of the loop that suits the request. The island's first room sees to it that one does. */
export function chooseStart(plan: Plan, request: MazeRequest, random: Random): Point {
  const { width, height, kinds } = request;
  const edgesNeeded = kinds.has('start-in-corner') ? 2 : Number(kinds.has('start-on-border'));
  const edges = (at: number, side: number): number => (at === 0 || at === side - 1 ? 1 : 0);
  const needsDecoy = kinds.has('decoys');
  const suitable: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (isOffLoop(plan[y][x]) || edges(x, width) + edges(y, height) < edgesNeeded) continue;
      if (!needsDecoy || neighboursOffLoop(plan, { x, y }).length > 0) suitable.push(y * width + x);
    }
  }
  const chosen = random.pick(suitable);
  return { x: chosen % width, y: Math.floor(chosen / width) };
}

export function disguise(plan: Plan, start: Point, { kinds }: MazeRequest, random: Random): string {
  const junk = kinds.has('no-junk') ? '.' : JUNK;
  const rows = plan.map((row) => [...row].map((is) => (isOffLoop(is) ? random.pick(junk) : is)));
  const besideStart = neighboursOffLoop(plan, start);
  for (const { x, y, pointingBack } of besideStart) {
    const harmless = [...junk].filter((symbol) => !pointingBack.includes(symbol));
    rows[y][x] = random.pick(kinds.has('decoys') ? pointingBack : harmless);
  }
  // Junk could join two decoys into a second loop, so the first of them is made a dead end.
  if (kinds.has('decoys') && besideStart.length === 2) {
    for (const { x, y } of neighboursOffLoop(plan, besideStart[0])) rows[y][x] = '.';
  }
  rows[start.y][start.x] = 'S';
  return rows.map((row) => `${row.join('')}\n`).join('');
}

function neighboursOffLoop(plan: Plan, { x, y }: Point): (Point & { pointingBack: string })[] {
  return NEIGHBOURS.filter(({ dx, dy }) => isOffLoop(plan[y + dy]?.[x + dx])).map(
    ({ dx, dy, pointingBack }) => ({ x: x + dx, y: y + dy, pointingBack }),
  );
}
