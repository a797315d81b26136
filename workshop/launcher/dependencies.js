'use strict';
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { isInstalled } = require('./installed');
const { dependencyNames } = require('./manifest');
const { Obstacle } = require('./obstacle');

const root = join(__dirname, '..', '..');

/** Installs a checkout's dependencies if they are missing, outdated or for another system. */
function ensureDependencies(command) {
  const lockfile = join(root, 'package-lock.json');
  if (isInstalled || !existsSync(lockfile)) return;
  const wanted = packagesIn(lockfile);
  const problem = wrongVersions(wanted ?? {}) || wrongSystem(wanted ?? {});
  if (!problem) return;
  if (!wanted) throw new Obstacle('package-lock.json is damaged', '"npm install" writes it again.');
  // `npm ci` would refuse these, and without a network it would blame that.
  const unlocked = dependencyNames().filter((name) => !wanted[`node_modules/${name}`]);
  if (unlocked.length > 0) {
    throw new Obstacle(
      `package.json asks for ${unlocked.join(', ')}, which package-lock.json does not have`,
      'Was that "pnpm add" or "yarn add"? This course uses npm. Delete the folder node_modules, and run "npm install".',
    );
  }
  if (command === 'hook') throw new Obstacle(problem, '"npm test" installs them.');
  console.error(`Grid Kata: ${problem}. Running "npm ci" first; it takes about a minute.`);
  require('./npm').cleanInstall(root);
}

/** Compares versions, not file dates: a fresh checkout makes every file look new. */
function wrongVersions(wanted) {
  const installed = packagesIn(join(root, 'node_modules', '.package-lock.json'));
  if (!installed) {
    return existsSync(join(root, 'node_modules'))
      ? 'the dependencies are not installed as npm leaves them'
      : 'the dependencies are not installed';
  }
  const outdated = Object.entries(wanted).some(([path, { version, optional }]) =>
    installed[path] ? installed[path].version !== version : path !== '' && !optional,
  );
  return outdated && 'the dependencies do not match package-lock.json';
}

/** Some packages are programs, built once for each system. WSL and containers share a folder with another. */
function wrongSystem(wanted) {
  const builds = Object.entries(wanted).filter(([, { os, cpu }]) => os && cpu);
  const isThere = ([path]) => existsSync(join(root, path));
  if (builds.filter(isForThisSystem).every(isThere)) return false;
  const other = builds.find((build) => !isForThisSystem(build) && isThere(build));
  if (!other) return 'the dependencies lack the programs for this system';
  const { os, cpu, libc = [] } = other[1];
  return `the dependencies were installed for another system (${[os, cpu, libc].flat().join(' ')})`;
}

function isForThisSystem([, { os, cpu, libc }]) {
  return (
    os.includes(process.platform) &&
    cpu.includes(process.arch) &&
    (!libc || libc.includes(ownLibc()))
  );
}

/** Only packages for Linux name a C library. */
function ownLibc() {
  const maps = '/proc/self/maps';
  return existsSync(maps) && readFileSync(maps, 'utf8').includes('ld-musl') ? 'musl' : 'glibc';
}

function packagesIn(lockfile) {
  try {
    return JSON.parse(readFileSync(lockfile, 'utf8')).packages;
  } catch {
    return undefined;
  }
}

module.exports = { ensureDependencies };
