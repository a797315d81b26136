// Most of a Jest run is setting up. While watch mode waits for a save, it takes a run as far as it
// can go without reading the test file or `src/`, and holds it there.

import { join } from 'node:path';
import { noteInput } from '../../guard/inside/inputs';
import { loadedFiles } from '../../guard/inside/modules';
import { Fault } from '../progress';
import { Snapshot } from '../snapshot';
import { jest } from './jest';

/** Nearly every test file loads these, and they take longer to load than its tests do to run. */
const LIBRARIES = ['fast-check'];

interface WaitingRun {
  readonly key: string;
  readonly loaded: readonly string[];
  readonly ended: Promise<Fault | undefined>;
  readonly goOn: (isWanted: boolean) => void;
}

let waiting: WaitingRun | undefined;

export async function setUpRun(file: string): Promise<void> {
  const key = keyOf(file);
  if (waiting?.key === key) return;
  await dropRun();
  await new Promise<void>((isSetUp) => {
    const ended = jest(file, {
      async beforeLoading(runtime) {
        for (const name of LIBRARIES) runtime.requireModule(join(process.cwd(), file), name);
        const isWanted = await new Promise<boolean>((goOn) => {
          waiting = { key, loaded: loadedFiles(), ended, goOn };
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

/** Lets the waiting run go on if it is the right one, and otherwise starts another. */
export async function finishRun(file: string, cacheDirectory?: string): Promise<Fault | undefined> {
  const run = waiting;
  if (!run || run.key !== keyOf(file) || run.loaded.some(isSource)) {
    await dropRun();
    return jest(file, { cacheDirectory });
  }
  waiting = undefined;
  run.loaded.forEach(noteInput);
  run.goOn(true);
  return run.ended;
}

async function dropRun(): Promise<void> {
  const run = waiting;
  waiting = undefined;
  run?.goOn(false);
  await run?.ended.catch(() => undefined);
}

/** Of `src/`, only what the files say may change while a run waits. */
function keyOf(file: string): string {
  const snapshot = new Snapshot(process.cwd());
  const others = snapshot.paths.filter((path) => !isSource(path));
  return JSON.stringify([file, snapshot.paths, snapshot.hashOf([file, ...others])]);
}

function isSource(path: string): boolean {
  return path.startsWith('src/');
}
