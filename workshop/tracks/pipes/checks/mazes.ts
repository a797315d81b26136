// Small random mazes, and ways to vary one.

import fc from 'fast-check';
import { remembering } from '../../generated';
import { orient, Point, times } from '../../rows';
import { buildMaze, BuiltMaze } from '../generator/generate';

const KINDS = [
  [],
  ['roomy'],
  ['decoys'],
  ['decoys', 'roomy'],
  ['decoys', 'start-on-border'],
  ['start-on-border'],
  ['start-in-corner'],
  ['packed'],
  ['tiny-loop'],
  ['tiny-loop', 'decoys'],
];

const builtOnce = remembering(buildMaze);
const anySide = fc.integer({ min: 3, max: 12 });

/** A margin of 8 lets a small loop lie where coordinates go from one digit to two. */
const anyMargin = fc.constantFrom(0, 0, 8);

/** A small maze with known answers. It shrinks towards 3×3, and draws itself. */
export const anyMaze: fc.Arbitrary<BuiltMaze> = fc
  .record({
    size: anySide,
    height: anySide,
    kinds: fc.constantFrom(...KINDS),
    seed: fc.noShrink(fc.nat()),
    west: anyMargin,
    north: anyMargin,
  })
  .map(({ west, north, ...options }) => {
    const built = withMargins(builtOnce(options), west, north);
    return { ...built, toString: () => `maze:\n${built.text.trimEnd()}` };
  });

/** Up to nine cells of anything, with the S in any of them. */
export const anySurroundings: fc.Arbitrary<string> = fc
  .record({
    width: fc.constantFrom(3, 3, 3, 2, 1),
    height: fc.constantFrom(3, 3, 3, 2, 1),
    cells: fc.array(fc.constantFrom(...'.-|LJ7F'), { minLength: 9, maxLength: 9 }),
    // The middle comes up more often, since only there has S four neighbours.
    start: fc.oneof(fc.constant(4), fc.nat(8)),
  })
  .map(({ width, height, cells, start }) => {
    const symbols = cells.with(start % (width * height), 'S').join('');
    const row = (y: number): string => symbols.slice(y * width, (y + 1) * width);
    return times(height, row).join('\n');
  });

function withMargins(maze: BuiltMaze, west: number, north: number): BuiltMaze {
  const padded = (rows: readonly string[], ground: string): string[] => [
    ...new Array<string>(north).fill(ground.repeat(west + rows[0].length)),
    ...rows.map((row) => ground.repeat(west) + row),
  ];
  return {
    ...maze,
    text: `${padded(mazeRows(maze.text), '.').join('\n')}\n`,
    plan: padded(maze.plan, 'O'),
    start: { x: maze.start.x + west, y: maze.start.y + north },
  };
}

export function mazeRows(text: string): string[] {
  return text.trimEnd().split('\n');
}

/** The maze with `symbol` written over the cell at a point. */
export function withCell(text: string, { x, y }: Point, symbol: string): string {
  const rows = mazeRows(text);
  return rows.with(y, rows[y].slice(0, x) + symbol + rows[y].slice(x + 1)).join('\n');
}

/** The maze in its four rotations, each also mirrored. */
export function eightMazesOf(text: string): string[] {
  const moved = (maze: string, way: number, pipes: string): string =>
    orient(mazeRows(maze), way)
      .join('\n')
      .replace(/[-|F7JL]/g, (pipe) => pipes['-|F7JL'.indexOf(pipe)]);
  const rotations = [text.trimEnd()];
  for (let n = 0; n < 3; n++) rotations.push(moved(rotations[n], 3, '|-7JLF'));
  return [...rotations, ...rotations.map((maze) => moved(maze, 2, '-|7FLJ'))];
}
