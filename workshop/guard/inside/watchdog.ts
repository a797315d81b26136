// The main thread's side of the limits. Nothing on this thread can interrupt an endless loop, so
// sentinel.js watches these numbers from a thread of its own, or overseer.ts from the parent.

import { url as debuggerUrl } from 'node:inspector';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Limits, LOADING_SECONDS, REPORTS } from '../protocol';
import { report } from './report';

const isConfined = 'permission' in process;

const shared = (): Float64Array => new Float64Array(new SharedArrayBuffer(8));
const [beat, seconds, mostBytes] = [shared(), shared(), shared()];
let limits: Limits = { seconds: 0, megabytes: 0 };
let resting: NodeJS.Timeout | undefined;

if (!isConfined) {
  const [parent, mayBeDebugged] = [process.ppid, debuggerUrl() !== undefined];
  const workerData = { beat, seconds, mostBytes, reports: REPORTS, parent, mayBeDebugged };
  new Worker(join(__dirname, 'sentinel.js'), { workerData, execArgv: [], env: {} }).unref();
}

export function setLimits(forJob: Limits): void {
  clearInterval(resting);
  limits = forJob;
  mostBytes[0] = process.memoryUsage.rss() + limits.megabytes * 2 ** 20;
  allowLoading();
}

/** The participant's code is about to run. */
export function restartClock(): void {
  allow(limits.seconds);
}

export function allowLoading(): void {
  allow(limits.seconds && Math.max(limits.seconds, LOADING_SECONDS));
}

/** Between jobs the clock restarts by itself, unless something left behind blocks this thread. */
export function rest(): void {
  if (isConfined) return;
  restartClock();
  resting = setInterval(restartClock, 200).unref();
}

function allow(time: number): void {
  if (isConfined) report({ type: 'clock', seconds: time });
  beat[0] += 1;
  seconds[0] = time;
}
