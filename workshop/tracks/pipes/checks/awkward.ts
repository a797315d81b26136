// Points and mazes that small random ones would not come up with.

import { seed } from '../../../checks/property';
import { remembering } from '../../generated';
import { cellsWhere, Point, times } from '../../rows';
import { buildMaze, BuiltMaze, measured } from '../generator/generate';
import { withCell } from './mazes';

const builtOnce = remembering(buildMaze);

const COORDINATES = [0, 1, -1, 10, 11, 100, 256, 1000, 65536, 2 ** 32];

/**
 * Points that careless code mixes up: with 0, which counts as false; (1, 11) and (11, 1), which
 * join to the same text; and with numbers that do not fit in 8, 16 or 32 bits.
 */
export const AWKWARD_POINTS: readonly Point[] = COORDINATES.flatMap((n) => [
  { x: n, y: 0 },
  { x: 0, y: n },
  { x: n, y: 1 },
  { x: 1, y: n },
]);

/**
 * For `toBePureOn`. The first three have one size, one start and loops of one length. The others
 * add what else code may treat apart: the smallest loop, junk that points at S, and a large room.
 */
export const SIMILAR_MAZES: readonly string[] = [
  'S-7|\n|F|.\nL-J.',
  'S--7\nL--J\n.|-.',
  'S7.-\n|L7.\nL-JJ',
  'S7\nLJ',
  '.|.\n-S7\n.LJ',
  `.F-S7F--7\n.|..LJ..|\n${'-|..|...|\n'.repeat(6)}.L------J`,
];

/**
 * For `test.each`. The first two have the same size, start and length, so that code which remembers
 * one gets the other wrong. The last have numbers that do not fit in a byte, or in three digits.
 */
export const AWKWARD_MAZES = [
  { name: 'a 4×4 ring', build: () => ringMaze(4, 4) },
  { name: 'a 4×4 ring with a dent', build: () => mazeFrom(['OF-7', 'FJI|', '|II|', 'L--J']) },
  {
    name: `a maze of real size (generate pipes --seed ${seed})`,
    build: () => builtOnce({ seed }),
  },
  {
    name: `a roomy maze (generate pipes --size 40 --kind roomy --seed ${seed})`,
    build: () => builtOnce({ seed, size: 40, kinds: ['roomy'] }),
  },
  { name: 'a ring 1100 wide and 3 high', build: () => ringMaze(1100, 3) },
  { name: 'a ring 3 wide and 1100 high', build: () => ringMaze(3, 1100) },
  { name: 'a loop with 256 turns one way and 252 the other', build: () => combMaze(254, 3) },
];

/** A spiral, with its S in each cell in turn. Its turns to one side get far ahead of the others. */
export function spiralMazes(): BuiltMaze[] {
  const maze = mazeFrom([
    'F--------7',
    'L------7I|',
    'F-----7|I|',
    '|F---7||I|',
    '||F--J||I|',
    '||L---J|I|',
    '|L-----JI|',
    'L--------J',
  ]);
  const bare = maze.text.replace('S', 'J');
  const starts = cellsWhere(maze.plan, /[^IO]/);
  return starts.map((start) => ({ ...maze, start, text: withCell(bare, start, 'S') }));
}

/** A loop along the border, with S in the bottom right corner. */
export function ringMaze(width: number, height: number): BuiltMaze {
  const row = (west: string, middle: string, east: string): string =>
    west + middle.repeat(width - 2) + east;
  const sides = new Array<string>(height - 2).fill(row('|', 'I', '|'));
  return mazeFrom([row('F', '-', '7'), ...sides, row('L', '-', 'J')]);
}

/** Every ring up to 13×13. Some enclose fewer cells than they are long, some as many, some more. */
export function smallRings(): BuiltMaze[] {
  const sides = times(12, (n) => n + 2);
  return sides.flatMap((width) => sides.map((height) => ringMaze(width, height)));
}

/**
 * A loop through every cell. The width has to be even.
 *
 *     F7F7F7
 *     ||||||
 *     |LJLJ|
 *     L----S
 */
export function combMaze(width: number, height: number): BuiltMaze {
  return mazeFrom([
    'F7'.repeat(width / 2),
    ...new Array<string>(height - 3).fill('|'.repeat(width)),
    `|${'LJ'.repeat(width / 2 - 1)}|`,
    `L${'-'.repeat(width - 2)}J`,
  ]);
}

/** `plan` shows the loop, with I inside it and O outside. The S hides its last cell. */
function mazeFrom(plan: readonly string[]): BuiltMaze {
  const text = `${plan.join('\n').replace(/[IO]/g, '.').slice(0, -1)}S\n`;
  return measured(text, plan, { x: plan[0].length - 1, y: plan.length - 1 });
}
