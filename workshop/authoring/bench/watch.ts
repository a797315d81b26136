// From a save to its verdict: `watch --json` beside Jest's two watch modes, on the same answers.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Exercise, loadCourse } from '../../course/course';
import { applyEdits, mistakesOf } from '../../course/mistakes';
import { ROOT } from '../../shared/files';
import { cloneAt, cloneOf } from './clone';
import { duration, median, Row, Table } from './table';
import { Watching } from './watching';
import { warn } from '../../shared/print';

/** A participant thinks between saves, and the tool prepares the next run meanwhile. */
const THINKING_MS = 3000;
/** The targets for the first sample, and for any other, whose Jest tests may meet real size. */
const SAVES = [
  { name: 'red, after a pause', pause: THINKING_MS, status: 'failed', leastRatios: [5, 5] },
  { name: 'red, 300 ms after a verdict', pause: 300, status: 'failed', leastRatios: [3, 3] },
  { name: 'green, after a pause', pause: THINKING_MS, status: 'passed', leastRatios: [3, 2] },
];
const ROUNDS = 5;
const MANY_SAVES = 100;
const IDLE_MS = 15_000;
const MOST_MEGABYTES = 600;
const WATCH = [join('workshop', 'bin.js'), 'watch'];

export async function watch(folder: string): Promise<Table> {
  const rows: Row[] = [];
  for (const [index, exercise] of samples().entries()) {
    warn(`Timing ${exercise.id}…`);
    const [ours, ...jests] = await race(exercise, folder);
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
export async function idle(folder: string): Promise<Table> {
  const [exercise] = samples();
  const root = cloneAt(exercise, folder);
  const watcher = new Watching(root, WATCH, (line) => /^\d+ passed/.test(line));
  const rows: Row[] = [];
  try {
    await watcher.verdict();
    for (let saves = 1; saves <= MANY_SAVES; saves++) {
      save(root, exercise, saves % 2 === 0 ? 'passed' : 'failed');
      await watcher.verdict();
      const isMeasured = saves === 2 || saves % 25 === 0;
      await sleep(isMeasured ? IDLE_MS : 300);
      if (!isMeasured) continue;
      const size = watcher.megabytes();
      const cells = [
        exercise.id,
        String(saves),
        size ? `${size.toFixed(0)} MB` : 'unknown without `ps`',
      ];
      rows.push({ cells, isMet: size > 0 && size < MOST_MEGABYTES });
    }
  } finally {
    await watcher.close();
  }
  return { columns: ['exercise', 'saves', `memory (under ${MOST_MEGABYTES} MB)`], rows };
}

/** The third exercise of each track, which builds on earlier ones as most do. */
function samples(): Exercise[] {
  const { exercises, tracks } = loadCourse(ROOT);
  return tracks.flatMap(({ name }) => exercises.filter(({ track }) => track === name).slice(2, 3));
}

/** Each has a clone of its own, and they take turns, so none works while another is timed. */
async function race(exercise: Exercise, folder: string): Promise<number[][]> {
  const clone = cloneAt(exercise, folder);
  const roots = [clone, cloneOf(clone, folder), cloneOf(clone, folder)];
  let wanted = 'failed';
  for (const root of roots) save(root, exercise, wanted);
  const watchers = [
    new Watching(roots[0], [...WATCH, '--json'], (line) =>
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

/** The model answer, or its first known mistake. */
function save(root: string, exercise: Exercise, status: string): void {
  const answer = readFileSync(join(root, exercise.solution), 'utf8');
  const edits = status === 'passed' ? [] : mistakesOf(root, exercise)[0].edits;
  // A nonce, because both runners cache what they compile by its content.
  writeFileSync(join(root, exercise.source), `${applyEdits(answer, edits)}// ${Math.random()}\n`);
}
