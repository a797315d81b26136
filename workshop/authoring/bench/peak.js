// Preloaded into `solve` and its child: notes each one's greatest resident size in a file. A thread
// does it, because the child is busy throughout and is then killed.
'use strict';
const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { isMainThread, Worker, workerData } = require('node:worker_threads');

if (isMainThread) {
  new Worker(__filename, { workerData: 'peak', execArgv: [] }).unref();
} else if (workerData === 'peak') {
  let peak = 0;
  setInterval(() => {
    const now = process.memoryUsage.rss();
    // The size is in the name, which is there whole or not at all.
    if (now > peak) writeFileSync(join(process.env.BENCH_PEAKS, `${process.pid} ${now}`), '');
    peak = Math.max(peak, now);
  }, 10);
}
