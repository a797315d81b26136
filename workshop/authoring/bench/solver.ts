// How quick the code in src/ is, in yardsticks, and how that grows with the puzzle.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { generate } from '../../tracks/generate/generate';
import { GeneratedPuzzle } from '../../tracks/generated';
import { Refusal } from '../../shared/refusal';
import { temporaryFolder } from '../../shared/temporary';
import { runNode } from './programs';
import type { Reading } from './stopwatch';
import { duration, Row, Table } from './table';

interface Measure {
  readonly label: string;
  readonly entry: string;
  readonly target: number;
  readonly unit: string;
  readonly sizes: readonly number[];
}

const PUZZLES: Record<string, Measure> = {
  pipes: { label: 'maze', entry: 'solvePipes', target: 5, unit: 'cells', sizes: [140, 443] },
  jigsaw: { label: 'jigsaw', entry: 'solveJigsaw', target: 15, unit: 'tiles', sizes: [12, 38] },
};

const NAMES = Object.keys(PUZZLES);
const PROCESSES = 3;
/** The least side at which the larger jigsaw's edges can all differ. Both sizes get it. */
const SCALING_SIDE = 13;

export function speed(root: string): Table {
  const puzzles = NAMES.map((puzzle) => {
    const { label, unit, sizes } = PUZZLES[puzzle];
    return { ...generate(puzzle, { seed: 1 }), name: `${label}, ${sizes[0]}×${sizes[0]} ${unit}` };
  });
  return speedOn(root, puzzles);
}

export function speedOn(
  root: string,
  puzzles: readonly (GeneratedPuzzle & { name: string })[],
): Table {
  const rows = puzzles.map((puzzle): Row => {
    const best = bestReading(root, puzzle);
    const { target } = PUZZLES[puzzle.puzzle];
    const times = [best.solver, best.yardstick].map(duration);
    return {
      cells: [puzzle.name, ...times, yardsticks(best).toFixed(1), String(target)],
      isMet: yardsticks(best) <= target,
    };
  });
  return { columns: ['puzzle', 'solver', 'yardstick', 'in yardsticks', 'at most'], rows };
}

export function scaling(root: string): Table {
  const rows = NAMES.map((puzzle): Row => {
    const { label, unit, sizes } = PUZZLES[puzzle];
    const tileSide = puzzle === 'jigsaw' ? SCALING_SIDE : undefined;
    const [small, large] = sizes.map((size) =>
      bestReading(root, generate(puzzle, { seed: 1, size, tileSide })),
    );
    const growth = (key: Exclude<keyof Reading, 'answers'>): number => large[key] / small[key];
    const excess = growth('solver') / growth('yardstick');
    const factors = [growth('allocated'), growth('solver'), growth('yardstick'), excess];
    return {
      cells: [
        `${label}, ${sizes.map((size) => `${size}×${size}`).join(' to ')} ${unit}`,
        ...factors.map((factor) => `×${factor.toFixed(1)}`),
      ],
      isMet: growth('allocated') <= 15 && excess <= 3,
    };
  });
  return {
    columns: ['puzzle', 'memory (at most ×15)', 'time', 'yardstick', 'in yardsticks (at most ×3)'],
    rows,
  };
}

function yardsticks({ solver, yardstick }: Reading): number {
  return solver / yardstick;
}

/** Best is the process with the quickest solver, not the one whose yardstick happened to be slow. */
function bestReading(root: string, { puzzle, text, part1, part2 }: GeneratedPuzzle): Reading {
  const folder = temporaryFolder();
  const stopwatch = bundle(join(__dirname, 'stopwatch.ts'), join(folder, 'stopwatch.js'));
  const solver = bundle(join(root, 'src', puzzle, 'solve.ts'), join(folder, 'solver.js'));
  const input = join(folder, 'input.txt');
  writeFileSync(input, text);
  const readings = Array.from({ length: PROCESSES }, (): Reading => {
    const { status, stdout, stderr } = runNode([stopwatch, solver, PUZZLES[puzzle].entry, input]);
    if (status === 0) return JSON.parse(stdout.trim().split('\n').at(-1) ?? '');
    throw new Refusal(`The code in src/ gave no answer. ${/^\w+: .*/m.exec(stderr)?.[0] ?? ''}`);
  });
  const wrong = readings.find(({ answers }) => answers !== `${part1} ${part2}`);
  if (wrong) throw new Refusal(`The code in src/ says ${wrong.answers}, not ${part1} ${part2}.`);
  return readings.reduce((best, reading) => (reading.solver < best.solver ? reading : best));
}

function bundle(entry: string, outfile: string): string {
  buildSync({ entryPoints: [entry], outfile, bundle: true, platform: 'node', logLevel: 'silent' });
  return outfile;
}
