// From a save to its verdict: `watch --json` beside Jest's two watch modes, on the same answers.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Exercise, loadCourse } from '../../course/course';
import { cloneOf, freshCode, KATA, ROUNDS, THINKING_MS } from './programs';
import { duration, median, Row, Table } from './table';
import { Watching } from './watching';
import { warn } from '../../shared/print';

/** The targets for the first sample, and for any other, whose Jest tests may meet real size. */
const SAVES = [
  { name: 'red, after a pause', pause: THINKING_MS, status: 'failed', leastRatios: [5, 5] },
  { name: 'red, 300 ms after a verdict', pause: 300, status: 'failed', leastRatios: [3, 3] },
  { name: 'green, after a pause', pause: THINKING_MS, status: 'passed', leastRatios: [3, 2] },
];
const MANY_SAVES = 100;
const IDLE_MS = 15_000;
const MOST_MEGABYTES = 600;

export async function watch(root: string): Promise<Table> {
  const rows: Row[] = [];
  for (const [index, exercise] of samples(root).entries()) {
    warn(`Timing ${exercise.id}…`);
    const [ours, ...jests] = await race(root, exercise);
    for (const [n, { name, leastRatios }] of SAVES.entries()) {
      const leastRatio = leastRatios[Math.min(index, 1)];
      const jest = Math.min(...jests.map((times) => times[n]));
      const ratio = jest / ours[n];
      const figures = [duration(ours[n]), duration(jest), ratio.toFixed(1), String(leastRatio)];
      rows.push({ cells: [exercise.id, name, ...figures], isMet: ratio >= leastRatio });
    }
  }
  const columns = ['exercise', 'save', '`watch`', 'Jest', 'times as fast', 'at least'];
  return { columns, rows };
}

/** The memory of watch mode with its whole screen, some time after a few saves, and after many. */
export async function idle(root: string): Promise<Table> {
  const [exercise] = samples(root);
  const clone = cloneOf(root, exercise);
  const watcher = new Watching(clone, [KATA, 'watch'], (line) => /^\d+ passed/.test(line));
  const rows: Row[] = [];
  try {
    await watcher.verdict();
    for (let saves = 1; saves <= MANY_SAVES; saves++) {
      save(clone, exercise, saves % 2 === 0 ? 'passed' : 'failed');
      await watcher.verdict();
      const isMeasured = saves === 2 || saves % 25 === 0;
      await sleep(isMeasured ? IDLE_MS : 300);
      if (!isMeasured) continue;
      const size = watcher.megabytes();
      const shown = size ? `${size.toFixed(0)} MB` : 'unknown without `ps`';
      const cells = [exercise.id, String(saves), shown];
      rows.push({ cells, isMet: size > 0 && size < MOST_MEGABYTES });
    }
  } finally {
    await watcher.close();
  }
  return { columns: ['exercise', 'saves', `memory (under ${MOST_MEGABYTES} MB)`], rows };
}

/** The third exercise of each track, which builds on earlier ones as most do. */
function samples(root: string): Exercise[] {
  const { exercises, tracks } = loadCourse(root);
  return tracks.flatMap(({ name }) => exercises.filter(({ track }) => track === name).slice(2, 3));
}

/** Each has a clone of its own, and they take turns, so none works while another is timed. */
async function race(root: string, exercise: Exercise): Promise<number[][]> {
  const clone = cloneOf(root, exercise);
  const roots = [clone, cloneOf(clone), cloneOf(clone)];
  let wanted = 'failed';
  for (const each of roots) save(each, exercise, wanted);
  const watchers = [
    new Watching(roots[0], [KATA, 'watch', '--json'], (line) =>
      line.includes(JSON.stringify({ id: exercise.id, status: wanted }).slice(0, -1)),
    ),
    // Some mistakes fail only scenarios, so Jest's verdict counts whether it is red or green.
    ...['--watch', '--watchAll'].map((mode, n) => {
      const jest = [require.resolve('jest/bin/jest'), mode, exercise.spec, exercise.checks];
      return new Watching(roots[n + 1], jest, (line) => line.startsWith('Tests:'));
    }),
  ];
  try {
    await Promise.all(watchers.map((watcher) => watcher.verdict()));
    const times = watchers.map(() => SAVES.map((): number[] => []));
    for (let round = 0; round < ROUNDS; round++) {
      for (const [n, watcher] of watchers.entries()) {
        for (const [kind, { pause, status }] of SAVES.entries()) {
          await sleep(pause);
          wanted = status;
          save(roots[n], exercise, status);
          const began = performance.now();
          await watcher.verdict();
          times[n][kind].push(performance.now() - began);
        }
      }
    }
    return times.map((kinds) => kinds.map(median));
  } finally {
    await Promise.all(watchers.map((watcher) => watcher.close()));
  }
}

function save(root: string, exercise: Exercise, status: string): void {
  writeFileSync(join(root, exercise.source), freshCode(root, exercise, status === 'passed'));
}
