// Most of a Jest run is setting up. While watch mode waits for a save, it takes a run of each likely
// file as far as it can go without reading that file or an exercise's code, and holds it there.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { noteInput } from '../../guard/inside/inputs';
import { loadedFiles } from '../../guard/inside/modules';
import { Fault } from '../progress';
import { Snapshot } from '../snapshot';
import { jest } from './jest';

/** These take longer to load than most tests do to run. */
const LIBRARIES = ['fast-check', '../../workshop/api'];

interface WaitingRun {
  readonly file: string;
  readonly key: string;
  readonly loaded: readonly string[];
  readonly ended: Promise<Fault | undefined>;
  readonly goOn: (isWanted: boolean) => void;
}

/** The next to run is last. Each run borrows the process's handlers, so they must end in that order. */
const waiting: WaitingRun[] = [];

export async function setUpRuns(files: readonly string[]): Promise<void> {
  const [key, wanted] = [currentKey(), files.toReversed()];
  const isSetUp = (file: string, n: number): boolean =>
    waiting[n]?.file === file && waiting[n].key === key;
  if (wanted.length === waiting.length && wanted.every(isSetUp)) return;
  while (waiting.length > 0) await dropRun();
  for (const file of wanted) await setUpRun(file, key);
}

/** Lets the waiting run go on if it is the right one, and otherwise starts another. */
export async function finishRun(file: string, cacheDirectory?: string): Promise<Fault | undefined> {
  const key = waiting.length > 0 && currentKey();
  const fits = (run: WaitingRun): boolean =>
    run.file === file && run.key === key && !run.loaded.some(mayChange);
  while (waiting.length > 0 && !fits(waiting[waiting.length - 1])) await dropRun();
  const run = waiting.pop();
  if (!run) return jest(file, { cacheDirectory });
  run.loaded.forEach(noteInput);
  run.goOn(true);
  return run.ended;
}

function setUpRun(file: string, key: string): Promise<void> {
  return new Promise((isSetUp) => {
    const ended = jest(file, {
      async beforeLoading(runtime) {
        const text = readFileSync(file, 'utf8');
        for (const name of LIBRARIES.filter((name) => text.includes(`'${name}'`)))
          runtime.requireModule(join(process.cwd(), file), name);
        const isWanted = await new Promise<boolean>((goOn) => {
          waiting.push({ file, key, loaded: loadedFiles(), ended, goOn });
          isSetUp();
        });
        if (!isWanted) throw new Error('This run is no longer wanted');
      },
    });
    // If it ends without waiting, the real run will meet the same fault, and explain it.
    ended.then(
      () => isSetUp(),
      () => isSetUp(),
    );
  });
}

async function dropRun(): Promise<void> {
  const run = waiting.pop();
  run?.goOn(false);
  await run?.ended.catch(() => undefined);
}

function currentKey(): string {
  const snapshot = new Snapshot(process.cwd());
  const fixed = snapshot.paths.filter((path) => !mayChange(path));
  return JSON.stringify([snapshot.paths, snapshot.hashOf(fixed)]);
}

/** What these files say may change while a run waits. */
function mayChange(path: string): boolean {
  return /^src\/(?!grid\/|.*\.(test|spec)\.ts$)/.test(path);
}
