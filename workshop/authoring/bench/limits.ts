// The real `solve` command on the largest and the most hopeless puzzles, with no setting changed.

import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../../shared/temporary';
import { generate } from '../../tracks/generate/generate';
import { GeneratedPuzzle } from '../../tracks/generated';
import { MOST_SIDE, MOST_TILES } from '../../tracks/jigsaw/reader';
import { MOST_CELLS } from '../../tracks/pipes/reader';
import { KATA, runNode } from './programs';
import { duration, Row, Table } from './table';

const MOST_MEGABYTES = 1500;

/** A text with no answers has to be refused. */
type Case = Partial<GeneratedPuzzle> & { readonly text: string };

const maze = (): Case => generate('pipes', { seed: 1, size: MOST_CELLS, kinds: ['packed'] });
const jigsaw = (...kinds: string[]): Case =>
  generate('jigsaw', { seed: 1, size: Math.sqrt(MOST_TILES), tileSide: MOST_SIDE, kinds });

const CASES: Record<string, () => Case> = {
  '2,000×2,000 cells, nearly all on the loop': maze,
  'the same, with all four neighbours pointing at S': comb,
  '10,000 tiles of side 32': () => jigsaw(),
  'the same, with an edge that needs the search': () => jigsaw('ambiguous-edges'),
  '144 identical tiles': () => identicalTiles(144, 10),
  '10,000 identical tiles of side 32': () => identicalTiles(MOST_TILES, MOST_SIDE),
};

export function limits(root: string): Table {
  return {
    columns: ['puzzle', 'result', 'time', `peak memory (under ${MOST_MEGABYTES} MB)`],
    rows: Object.entries(CASES).map(([name, make]) => attempt(root, name, make())),
  };
}

function attempt(root: string, name: string, { text, part1, part2 }: Case): Row {
  const [input, peaks] = [join(temporaryFolder(), 'input.txt'), temporaryFolder()];
  writeFileSync(input, text);
  const preload = `--require ${JSON.stringify(join(__dirname, 'peak.js'))}`;
  const env = { NODE_OPTIONS: preload, BENCH_PEAKS: peaks };
  const { status, stdout, stderr, milliseconds } = runNode([join(root, KATA), 'solve', input], {
    env,
  });
  const isRight = part1
    ? stdout === `Part 1: ${part1}\nPart 2: ${part2}\n`
    : status === 2 && /budget|different answers/.test(stderr);
  const result = isRight ? (part1 ? 'solved' : 'refused') : `wrong (status ${status})`;
  const megabytes = Math.round(sumOfPeaks(peaks) / 1e6);
  return {
    cells: [name, result, duration(milliseconds), `${megabytes} MB`],
    isMet: isRight && megabytes < MOST_MEGABYTES,
  };
}

function sumOfPeaks(folder: string): number {
  const peaks = new Map<number, number>();
  for (const [pid, bytes] of readdirSync(folder).map((name) => name.split(' ').map(Number))) {
    peaks.set(pid, Math.max(bytes, peaks.get(pid) ?? 0));
  }
  if (peaks.size === 0) throw new Error('The memory of solve was not measured.');
  return [...peaks.values()].reduce((sum, bytes) => sum + bytes);
}

/** The hardest maze: every pipe could lie under S, and five of the six walks go the whole way. */
function comb(): Case {
  const run = '-'.repeat(MOST_CELLS - 4);
  const teeth = `L${run}7|.\nF${run}J|.\n`.repeat(MOST_CELLS / 2 - 2);
  const text = `${'|'.repeat(MOST_CELLS)}\nF${run}-S-\n${teeth}L${run}-J.\n`;
  return { text, part1: String(((MOST_CELLS - 1) * (MOST_CELLS - 2)) / 2), part2: '0' };
}

function identicalTiles(count: number, tileSide: number): Case {
  const [tile] = generate('jigsaw', { seed: 1, size: 2, tileSide }).text.split('\n\n');
  const copies = Array.from({ length: count }, (_, n) => tile.replace(/\d+/, String(1000 + n)));
  return { text: copies.join('\n\n') };
}
