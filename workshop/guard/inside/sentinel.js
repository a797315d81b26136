// A thread that ends the child when it runs too long, grows too large or loses its parent.
'use strict';
const { writeSync } = require('node:fs');
const { workerData } = require('node:worker_threads');

const { beat, seconds, mostBytes, reports, parent, mayBeDebugged } = workerData;
const TICK_SECONDS = 0.05;
/** A busy machine may give the child little of its time, so waiting counts for less than working. */
const PATIENCE = 4;

let since = { beat: -1, cpu: 0, waited: 0 };
let isStopping = false;

// Ticks are counted, not read from a clock, so that closing a laptop's lid is no timeout.
setInterval(() => {
  if (!isRunning(parent)) die();
  if (since.beat !== beat[0]) since = { beat: beat[0], cpu: cpuSeconds(), waited: 0 };
  since.waited += TICK_SECONDS;
  const limit = seconds[0];
  if (limit === 0 || isStopping) return;
  const worked = Math.min(since.waited, cpuSeconds() - since.cpu);
  if (process.memoryUsage.rss() > mostBytes[0]) stop('memory');
  else if (worked > limit || since.waited > limit * PATIENCE) stop('time');
}, TICK_SECONDS * 1000);

/** Asks the inspector where the main thread is, so that the report can point into the loop. */
function stop(reason) {
  isStopping = true;
  const finish = (stack = '') => {
    try {
      writeSync(reports, `\n${JSON.stringify({ type: 'stopped', reason, stack })}\n`);
    } finally {
      // Only the parent knows whether a debugger has attached. If none has, it ends this process.
      if (!mayBeDebugged) die();
    }
  };
  setTimeout(finish, 1000);
  try {
    const session = new (require('node:inspector').Session)();
    session.connectToMainThread();
    session.post('Runtime.evaluate', { expression: 'new Error().stack' }, (_, reply) =>
      finish(reply?.result.value),
    );
  } catch {
    finish();
  }
}

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function isRunning(pid) {
  try {
    return process.ppid === pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

function die() {
  process.kill(process.pid, 'SIGKILL');
}
