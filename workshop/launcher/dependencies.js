'use strict';
const { spawnSync } = require('node:child_process');
const { existsSync, readFileSync } = require('node:fs');
const { dirname, join } = require('node:path');
const { isInstalled } = require('./installed');

const root = join(__dirname, '..', '..');

/** Installs a checkout's dependencies if they are missing or outdated. False means: do not go on. */
function ensureDependencies(command) {
  const isCheckout = !isInstalled && existsSync(join(root, 'package-lock.json'));
  const problem = isCheckout && whatIsWrong();
  if (!problem) return true;
  if (command === 'hook') {
    console.error(`Grid Kata: ${problem}, so this hook is skipped. "npm test" installs them.`);
    return false;
  }
  console.error(`Grid Kata: ${problem}. Running "npm ci" first; it takes about a minute.`);
  if (npm(['ci', '--include=dev'], root).status === 0) return true;
  console.error('"npm ci" failed. Check your network connection, then try again.');
  process.exitCode = 2;
  return false;
}

/** Compares versions, not file dates: a fresh checkout makes every file look new. */
function whatIsWrong() {
  const installed = packagesIn(join(root, 'node_modules', '.package-lock.json'));
  if (!installed) return 'the dependencies are not installed';
  const wanted = Object.entries(packagesIn(join(root, 'package-lock.json')) ?? {});
  const outdated = wanted.some(([path, { version, optional }]) =>
    installed[path] ? installed[path].version !== version : path !== '' && !optional,
  );
  return outdated && 'the dependencies do not match package-lock.json';
}

function packagesIn(lockfile) {
  try {
    return JSON.parse(readFileSync(lockfile, 'utf8')).packages;
  } catch {
    return undefined;
  }
}

/** Runs npm, with its output on stderr. Windows can start `npm.cmd` only through a shell, so Node runs its script. */
function npm(args, cwd) {
  const beside = join(dirname(process.execPath), 'node_modules', 'npm', 'bin', 'npm-cli.js');
  const script = [process.env.npm_execpath, beside].find(
    (path) => path?.endsWith('npm-cli.js') && existsSync(path),
  );
  const options = { cwd, stdio: ['ignore', 2, 2] };
  return script
    ? spawnSync(process.execPath, [script, ...args], options)
    : spawnSync('npm', args, options);
}

module.exports = { ensureDependencies, npm };
