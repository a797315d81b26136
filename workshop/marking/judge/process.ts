// Runs someone's program once, and leaves nothing of it running.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { onExit } from 'signal-exit';

export const MOST_MEGABYTES = 20;
/** A process that has left the program's group may hold its output open for ever. */
const LAST_OUTPUT_MS = 1000;

export interface Ended {
  readonly status: number | null;
  readonly signal: string | null;
  readonly stoppedFor?: 'time' | 'output';
  readonly stdout: string;
  readonly stderr: string;
}

interface Options {
  readonly cwd: string;
  readonly input: string;
  readonly seconds: number;
}

/** Rejects with the system's error if the program cannot be started. */
export async function runOnce(
  [program, ...args]: readonly string[],
  { cwd, input, seconds }: Options,
): Promise<Ended> {
  // In a group of its own, so that whatever it starts can be ended with it.
  const child = spawn(program, args, { cwd, detached: process.platform !== 'win32' });
  await once(child, 'spawn');
  const endAll = (): void => endGroup(Number(child.pid), child.exitCode === null);
  const forget = onExit(endAll);
  let stoppedFor: Ended['stoppedFor'];
  const stop = (reason: Ended['stoppedFor']): void => {
    if (!stoppedFor) endAll();
    stoppedFor ??= reason;
  };
  const timer = setTimeout(stop, seconds * 1000, 'time');
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => {
      if (printed[name].length > MOST_MEGABYTES * 1e6) stop('output');
      else printed[name] += text;
    });
  }
  // A program need not read all of its input.
  child.stdin.on('error', () => undefined).end(input);

  const closed = once(child, 'close');
  const [status, signal] = await once(child, 'exit');
  clearTimeout(timer);
  endAll();
  forget();
  await Promise.race([closed, sleep(LAST_OUTPUT_MS, undefined, { ref: false })]);
  for (const stream of child.stdio) stream?.destroy();
  return { status, signal, stoppedFor, ...printed };
}

function endGroup(pid: number, isRunning: boolean): void {
  try {
    if (process.platform !== 'win32') process.kill(-pid, 'SIGKILL');
    else if (isRunning) {
      spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
      process.kill(pid);
    }
  } catch {
    // Nothing of it is left.
  }
}
