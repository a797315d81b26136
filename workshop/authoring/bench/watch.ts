// From a save to the red verdict: `watch --json` beside `jest --watch`, on the same wrong answer.

import { ChildProcess, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { Exercise, loadCourse } from '../../course/course';
import { applyEdits, mistakesOf } from '../../course/mistakes';
import { ROOT } from '../../files';
import { cloneAt, cloneOf, landmarks } from './clone';
import { ENV } from './programs';
import { duration, median, Row, Table } from './table';

const LEAST_RATIO = 4;
const SAVES = 5;
/** A participant thinks between saves, and the tool warms its next child meanwhile. */
const THINKING_MS = 3000;
const PATIENCE_MS = 120_000;

export async function watch(folder: string): Promise<Table> {
  const rows: Row[] = [];
  for (const exercise of landmarks(loadCourse(ROOT).exercises)) {
    console.error(`Timing ${exercise.id}…`);
    const [ours, jest] = await race(exercise, folder);
    rows.push({
      cells: [exercise.id, duration(ours), duration(jest), (jest / ours).toFixed(1)],
      isMet: jest / ours >= LEAST_RATIO,
    });
  }
  const ratio = `times as fast (at least ${LEAST_RATIO})`;
  return { columns: ['exercise', '`watch`', '`jest --watch`', ratio], rows };
}

/** Each has a clone of its own, and they take turns, so neither works while the other is timed. */
async function race(exercise: Exercise, folder: string): Promise<number[]> {
  const clone = cloneAt(exercise, folder);
  const roots = [clone, cloneOf(clone, folder)];
  const [mistake] = mistakesOf(roots[0], exercise);
  const wrong = applyEdits(readFileSync(join(roots[0], exercise.solution), 'utf8'), mistake.edits);
  // A nonce, because both runners cache what they compile by its content.
  const save = (root: string): void =>
    writeFileSync(join(root, exercise.source), `${wrong}// ${Math.random()}\n`);
  roots.forEach(save);
  const watchers = [
    new Watching(roots[0], [join('workshop', 'bin.js'), 'watch', '--json'], (line) =>
      line.includes(JSON.stringify({ id: exercise.id, status: 'failed' }).slice(0, -1)),
    ),
    // Some mistakes fail only scenarios, so Jest's verdict counts whether it is red or green.
    new Watching(roots[1], [require.resolve('jest/bin/jest'), '--watch', exercise.spec], (line) =>
      line.startsWith('Tests:'),
    ),
  ];
  try {
    await Promise.all(watchers.map((watcher) => watcher.verdict()));
    const times: number[][] = [[], []];
    for (let round = 0; round < SAVES; round++) {
      for (const [n, watcher] of watchers.entries()) {
        await sleep(THINKING_MS);
        const began = performance.now();
        save(roots[n]);
        await watcher.verdict();
        times[n].push(performance.now() - began);
      }
    }
    return times.map(median);
  } finally {
    await Promise.all(watchers.map((watcher) => watcher.close()));
  }
}

class Watching {
  private readonly child: ChildProcess;
  private readonly closed: Promise<unknown>;
  private readonly verdicts = new EventEmitter();

  constructor(cwd: string, args: readonly string[], isVerdict: (line: string) => boolean) {
    const child = spawn(process.execPath, args, { cwd, env: { ...ENV, FORCE_COLOR: '0' } });
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on(
        'line',
        (line) => isVerdict(line) && this.verdicts.emit('verdict'),
      );
    }
    this.child = child;
    this.closed = once(child, 'close');
  }

  async verdict(): Promise<void> {
    await once(this.verdicts, 'verdict', { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {
      throw new Error(`No verdict came from ${this.child.spawnargs.slice(1).join(' ')}`);
    });
  }

  async close(): Promise<void> {
    this.child.kill();
    await this.closed;
  }
}
