// Mazes that are too large to shrink, so each is an example of its own.

import type { Loop, Visit } from '../../../src/pipes/loop';
import { Direction, Turn } from '../../../src/pipes/vocabulary';
import { BuiltMaze, fullSizeMaze } from '../mazes';
import { seed } from '../property';

/** For `test.each`. Their coordinates have up to four digits, and their loops up to five. */
export const LARGE_MAZES = [
  { name: `a maze of real size (generate pipes --seed ${seed})`, build: fullSizeMaze },
  { name: 'a ring 1100 wide and 3 high', build: () => ring(1100, 3) },
  { name: 'a ring 3 wide and 1100 high', build: () => ring(3, 1100) },
];

/** A loop along the border, with S in the bottom right corner. */
export function ring(width: number, height: number): BuiltMaze {
  const row = (west: string, middle: string, east: string) =>
    west + middle.repeat(width - 2) + east;
  const sides = new Array<string>(height - 2).fill(row('|', 'I', '|'));
  const enclosed = (width - 2) * (height - 2);
  return mazeFrom([row('F', '-', '7'), ...sides, row('L', '-', 'J')], enclosed);
}

/**
 * A loop of 144,000 cells, ten times a real one. That is too many to spread into a call, as in
 * `Math.max(...list)`, or to search or copy again for each cell. It is this, 400 wide and 360 high:
 *
 *     F7F7F7
 *     ||||||
 *     |LJLJ|
 *     L----S
 */
export function hugeMaze(): BuiltMaze {
  const [width, height] = [400, 360];
  const plan = [
    'F7'.repeat(width / 2),
    ...new Array<string>(height - 3).fill('|'.repeat(width)),
    `|${'LJ'.repeat(width / 2 - 1)}|`,
    `L${'-'.repeat(width - 2)}J`,
  ];
  return mazeFrom(plan, 0);
}

/** A loop as long as that, with no maze to trace: clockwise round a column of 71,997 cells. */
export function hugeLoop(): Loop {
  const { East, North, West, South } = Direction;
  const { Straight, Right } = Turn;
  const visits: Visit[] = [];
  let [x, y] = [0, 0];
  const side = (heading: Direction, dx: number, dy: number, moves: number) => {
    for (let n = 1; n <= moves; n++) {
      const position = { x: (x += dx), y: (y += dy) };
      visits.push({ position, heading, turn: n < moves ? Straight : Right });
    }
  };
  side(East, 1, 0, 2);
  side(South, 0, 1, 71_998);
  side(West, -1, 0, 2);
  side(North, 0, -1, 71_998);
  return visits;
}

function mazeFrom(plan: readonly string[], enclosed: number): BuiltMaze {
  const [width, height] = [plan[0].length, plan.length];
  const text = `${plan.join('\n').replaceAll('I', '.').slice(0, -1)}S\n`;
  const start = { x: width - 1, y: height - 1 };
  return { text, plan, start, length: width * height - enclosed, enclosed };
}
