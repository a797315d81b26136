// `ulimit -v`, which shared Linux machines often set, limits addresses and not the memory in use.
// Node reserves 10 GB of them for each piece of WebAssembly, and tsx loads one if it can.
'use strict';
const { existsSync, readFileSync } = require('node:fs');
const { Obstacle } = require('./obstacle');

const LIMITS = '/proc/self/limits';
/** Below this, the process that runs the specs cannot start its threads. */
const LEAST_KILOBYTES = 3_000_000;

/** Loads tsx in a way that fits the limit, if there is one, and has child processes do likewise. */
function withinAddressSpace(loadTsx) {
  const bytes =
    existsSync(LIMITS) && /address space +(\d+)/.exec(readFileSync(LIMITS, 'utf8'))?.[1];
  if (!bytes) return loadTsx();
  if (bytes / 1024 < LEAST_KILOBYTES) {
    throw new Obstacle(
      `"ulimit -v" is ${bytes / 1024}, and the specs need at least ${LEAST_KILOBYTES}`,
      'Open a terminal without that limit, or ask whoever runs this machine to raise it.',
    );
  }
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --disable-wasm-trap-handler`;
  // Otherwise the C library reserves 64 MB for each thread as well.
  process.env.MALLOC_ARENA_MAX ??= '2';
  // It is too late for Node's option in this process.
  const { WebAssembly } = globalThis;
  globalThis.WebAssembly = undefined;
  loadTsx();
  globalThis.WebAssembly = WebAssembly;
}

module.exports = { withinAddressSpace };
