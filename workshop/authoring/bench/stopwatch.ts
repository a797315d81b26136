// A process of its own, bundled: times one bundled solver against the yardstick, on one input.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { print } from '../../shared/print';

export interface Reading {
  /** Both parts, with a space between. */
  readonly answers: string;
  /** Milliseconds for one run. */
  readonly solver: number;
  readonly yardstick: number;
  /** Bytes that one run of the solver allocates. */
  readonly allocated: number;
}

const WARM_UP_MS = 500;
const BATCH_MS = 60;
const BATCHES = 9;

const [bundle, entry, input] = process.argv.slice(2);
const solve: (text: string) => object = createRequire(__filename)(bundle)[entry];
const text = readFileSync(input, 'utf8');

/** Every result is kept here, so that the compiler cannot leave the work out. */
export const kept: { last?: unknown } = {};

const solver = (): object => solve(text);
const yardstick = (): object =>
  text.split('\n').map((row, y) => [...row].map((symbol, x) => ({ x, y, symbol })));

/** The mean time of as many runs as fit. */
function timeFor(milliseconds: number, work: () => object): number {
  const began = performance.now();
  let runs = 0;
  for (; performance.now() - began < milliseconds; runs++) kept.last = work();
  kept.last = undefined;
  return (performance.now() - began) / runs;
}

function allocatedBy(work: () => object): number {
  const collections = new GCProfiler();
  collections.start();
  const before = getHeapStatistics().used_heap_size;
  kept.last = work();
  const grown = getHeapStatistics().used_heap_size - before;
  return collections
    .stop()
    .statistics.map(
      ({ beforeGC, afterGC }) =>
        beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    )
    .reduce((sum, freed) => sum + freed, grown);
}

for (const work of [solver, yardstick]) timeFor(WARM_UP_MS, work);
// Batches alternate, so that a busy machine slows both alike. The middle pair stands for them all.
const pairs = Array.from({ length: BATCHES }, () => ({
  solver: timeFor(BATCH_MS, solver),
  yardstick: timeFor(BATCH_MS, yardstick),
})).sort((a, b) => a.solver / a.yardstick - b.solver / b.yardstick);
const reading: Reading = {
  ...pairs[Math.floor(BATCHES / 2)],
  answers: Object.values(solver()).join(' '),
  allocated: allocatedBy(solver),
};
print(JSON.stringify(reading));
