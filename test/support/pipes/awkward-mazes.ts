// Mazes that small random ones would not come up with, so each is an example of its own.

import type { Loop, Visit } from '../../../src/pipes/loop';
import { Direction, Turn } from '../../../src/pipes/vocabulary';
import { BuiltMaze, fullSizeMaze } from '../mazes';
import { seed } from '../property';

/**
 * For `test.each`. The first two have the same size, start and length, so that code which remembers
 * one gets the other wrong. The rest have numbers that do not fit in a byte, or in three digits.
 */
export const AWKWARD_MAZES = [
  { name: 'a 4×4 ring', build: () => ring(4, 4) },
  { name: 'a 4×4 ring with a dent', build: () => mazeFrom(['OF-7', 'FJI|', '|II|', 'L--J']) },
  { name: `a maze of real size (generate pipes --seed ${seed})`, build: fullSizeMaze },
  { name: 'a ring 1100 wide and 3 high', build: () => ring(1100, 3) },
  { name: 'a ring 3 wide and 1100 high', build: () => ring(3, 1100) },
  { name: 'a loop with 256 turns one way and 252 the other', build: () => comb(254, 3) },
];

/** A loop along the border, with S in the bottom right corner. */
export function ring(width: number, height: number): BuiltMaze {
  const row = (west: string, middle: string, east: string) =>
    west + middle.repeat(width - 2) + east;
  const sides = new Array<string>(height - 2).fill(row('|', 'I', '|'));
  return mazeFrom([row('F', '-', '7'), ...sides, row('L', '-', 'J')]);
}

/**
 * A loop through every cell. The width has to be even.
 *
 *     F7F7F7
 *     ||||||
 *     |LJLJ|
 *     L----S
 */
function comb(width: number, height: number): BuiltMaze {
  return mazeFrom([
    'F7'.repeat(width / 2),
    ...new Array<string>(height - 3).fill('|'.repeat(width)),
    `|${'LJ'.repeat(width / 2 - 1)}|`,
    `L${'-'.repeat(width - 2)}J`,
  ]);
}

/**
 * A loop of 144,000 cells, ten times a real one. That is too many to spread into a call, as in
 * `Math.max(...list)`, or to search or copy again for each cell.
 */
export function hugeMaze(): BuiltMaze {
  return comb(400, 360);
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

/** `plan` shows the loop, with I inside it and O outside. The S hides its last cell. */
function mazeFrom(plan: readonly string[]): BuiltMaze {
  const text = `${plan.join('\n').replace(/[IO]/g, '.').slice(0, -1)}S\n`;
  const start = { x: plan[0].length - 1, y: plan.length - 1 };
  const count = (others: RegExp) => plan.join('').replace(others, '').length;
  return { text, plan, start, length: count(/[IO]+/g), enclosed: count(/[^I]+/g) };
}
