'use strict';
const { spawnSync } = require('node:child_process');
const { existsSync } = require('node:fs');
const { dirname, join } = require('node:path');
const { Obstacle } = require('./obstacle');

/** What to do about each of npm's error codes. */
const REMEDIES = [
  [
    /^(ENOTFOUND|EAI_AGAIN|E\w*TIME\w*OUT|ECONN\w+|E\w+UNREACH)$/,
    'It could not reach the registry. Check your network connection, then try again.',
  ],
  [/^EUSAGE$/, 'package.json and package-lock.json disagree. "npm install" brings them into step.'],
  [
    /^(EACCES|EBUSY|EPERM)$/,
    'It was not allowed to change the file named above. Is another program using it, or does another user own it?',
  ],
  [/^ENOSPC$/, 'The disk is full. Make some room, then try again.'],
];

/** Runs `npm ci`, with all its output on stderr. */
function cleanInstall(root, flags = []) {
  const { error, status, stderr } = npm(
    ['ci', '--include=dev', '--include=optional', ...flags],
    root,
  );
  if (error) {
    throw new Obstacle(
      `npm could not be started (${error.code})`,
      'It comes with Node, from https://nodejs.org. Run "npm ci" in this folder, then try again.',
    );
  }
  process.stderr.write(stderr);
  if (status === 0) return;
  const code = /^npm (?:error|ERR!) code (\w+)/m.exec(stderr)?.[1] ?? '';
  const remedy = REMEDIES.find(([codes]) => codes.test(code))?.[1];
  throw new Obstacle('"npm ci" failed', remedy ?? 'Its own message, above, says why.');
}

/** Windows can start `npm.cmd` only through a shell, so Node runs its script. */
function npm(args, cwd) {
  const beside = join(dirname(process.execPath), 'node_modules', 'npm', 'bin', 'npm-cli.js');
  const script = [process.env.npm_execpath, beside].find(
    (path) => path?.endsWith('npm-cli.js') && existsSync(path),
  );
  const options = { cwd, stdio: ['ignore', 2, 'pipe'], encoding: 'utf8', maxBuffer: Infinity };
  return script
    ? spawnSync(process.execPath, [script, ...args], options)
    : spawnSync('npm', args, options);
}

module.exports = { cleanInstall };
