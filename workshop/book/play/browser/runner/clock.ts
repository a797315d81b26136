// guard/inside/watchdog.ts. A worker has no second thread, so each loop of theirs looks at the clock.

import { report } from '../../../../guard/inside/report';
import { Limits, LOADING_SECONDS } from '../../../../guard/protocol';

/** When time is up, the loops are watched for this long, to see which of them is the endless one. */
const WATCHING_MS = 300;

let [seconds, deadline, ticks] = [0, Infinity, 0];
let going: Map<string, string> | undefined;

export function setLimits(limits: Limits): void {
  seconds = limits.seconds;
  allowLoading();
}

export function restartClock(): void {
  allow(seconds);
}

export function allowLoading(): void {
  allow(LOADING_SECONDS);
}

/** Called at each round of a loop. Those round an endless one stand still, so it is the outermost that goes. */
export function tick(loop: string): void {
  if (going && !going.has(loop)) going.set(loop, new Error().stack ?? '');
  if (++ticks % 64 > 0 || performance.now() < deadline) return;
  if (!going) {
    [going, deadline] = [new Map(), performance.now() + WATCHING_MS];
    return;
  }
  const depthOf = (stack: string): number => stack.split('\n').length;
  const [[, stack]] = [...going].sort(
    ([a, one], [b, other]) => depthOf(one) - depthOf(other) || parseInt(a) - parseInt(b),
  );
  deadline = Infinity;
  report({ type: 'stopped', reason: 'time', stack });
}

function allow(time: number): void {
  [deadline, going] = [performance.now() + time * 1000, undefined];
  report({ type: 'clock', seconds: time });
}
