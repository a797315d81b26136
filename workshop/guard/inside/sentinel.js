// A thread that ends the child when it runs too long, grows too large or loses its parent.
'use strict';
const { writeSync } = require('node:fs');
const { workerData } = require('node:worker_threads');

const { beat, seconds, mostBytes, reports, parent, mayBeDebugged } = workerData;
const TICK_SECONDS = 0.05;
/** A busy machine may give the child little of its time, so waiting counts for less than working. */
const PATIENCE = 4;
/** A function that has not returned in this time is taken to be the endless one. */
const LEAVING_MS = 300;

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

function stop(reason) {
  isStopping = true;
  let stack = '';
  const finish = () => {
    try {
      writeSync(reports, `\n${JSON.stringify({ type: 'stopped', reason, stack })}\n`);
    } finally {
      // Only the parent knows whether a debugger has attached. If none has, it ends this process.
      if (!mayBeDebugged) die();
    }
  };
  setTimeout(finish, 3000);
  try {
    findLoop((found) => (stack = found), finish);
  } catch {
    finish();
  }
}

/** Pauses the main thread, and steps out of one function after another. The one that it cannot leave has the loop. */
function findLoop(onStack, onFound) {
  const session = new (require('node:inspector').Session)();
  session.connectToMainThread();
  const look = (then) =>
    session.post('Runtime.evaluate', { expression: 'new Error().stack' }, (_, reply) =>
      then(reply?.result.value ?? ''),
    );
  const inTheirCode = /[\\/]src[\\/]/;
  let waiting;
  session.on('Debugger.paused', () => {
    clearTimeout(waiting);
    look((stack) => {
      if (!inTheirCode.test(stack)) return onFound();
      onStack(stack);
      session.post('Debugger.stepOut');
      waiting = setTimeout(onFound, LEAVING_MS);
    });
  });
  look((stack) => {
    onStack(stack);
    // Someone who is debugging must not be interrupted.
    if (mayBeDebugged || !inTheirCode.test(stack)) return onFound();
    session.post('Debugger.enable');
    session.post('Debugger.pause');
  });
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
