// Loaded first in a confined child. It fits the libraries to Node's permission model, and takes
// away what that model leaves: addons, the network, and signals to other processes.
'use strict';
const dgram = require('node:dgram');
const dns = require('node:dns');
const fs = require('node:fs');
const net = require('node:net');

/** As in guard/protocol.ts. */
const COMPILER = 5;

// Libraries look for settings in the folders above, and Node would throw where it may not look.
const { existsSync } = fs;
fs.existsSync = (path) => process.permission.has('fs.read', String(path)) && existsSync(path);

const esbuild = require.resolve('esbuild');
require.cache[esbuild] = { loaded: true, exports: { version: '', transformSync } };

function transformSync(code, options) {
  fs.writeFileSync(COMPILER, `${JSON.stringify([code, options])}\n`);
  const chunks = [];
  while (chunks.at(-1)?.at(-1) !== 10) {
    const chunk = Buffer.allocUnsafe(65536);
    const length = fs.readSync(COMPILER, chunk);
    if (length === 0) process.exit();
    chunks.push(chunk.subarray(0, length));
  }
  const { result, message } = JSON.parse(Buffer.concat(chunks));
  if (result) return result;
  throw new Error(message);
}

require('unrs-resolver');

function refuse(what, holder, names) {
  for (const name of names) {
    holder[name] = function () {
      throw new Error(`Code that is being marked may not ${what}.`);
    };
  }
}

refuse('load an addon', process, ['dlopen']);
refuse('signal a process', process, ['kill', '_kill', '_debugProcess']);
refuse('use the network', net, ['_createServerHandle']);
refuse('use the network', net.Server.prototype, ['listen', '_listen2']);
refuse('use the network', net.Socket.prototype, ['connect']);
refuse('use the network', dgram, ['createSocket', 'Socket', '_createSocketHandle']);
for (const holder of [dns, dns.promises]) {
  const names = Object.keys(holder).filter((name) => /^(lookup|resolve|reverse)/i.test(name));
  refuse('use the network', holder, names);
}
