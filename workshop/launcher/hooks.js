// Git takes its hooks from one folder, so husky alone would switch off the user's own, such as a
// secret scanner. Git is pointed at .git/kata-hooks, where each hook runs theirs and then husky's.
'use strict';
const { spawnSync } = require('node:child_process');
const { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } = require('node:fs');
const { join, resolve } = require('node:path');

const root = join(__dirname, '..', '..');
const HUSKYS = '.husky/_';
const CALLER = '#!/bin/sh\nsh "${0%/*}/hook.sh" "${0##*/}" "$@" || exit\n';

/** Sets the hooks up, or brings them up to date. What is already right is not written again. */
function installHooks() {
  if (process.env.HUSKY === '0' || !existsSync(join(root, '.git'))) return;
  const gitFolder = git('rev-parse', '--git-common-dir');
  if (!gitFolder) return;
  const folder = resolve(root, gitFolder, 'kata-hooks');
  const config = join(folder, 'config');
  mkdirSync(folder, { recursive: true });
  if (!hasHooks()) runHusky(config);

  const paths = git('config', '--type=path', '--get-all', 'core.hooksPath').split('\n');
  const theirs = paths.findLast((path) => path !== HUSKYS && !path.endsWith('/kata-hooks'));
  writeHooks(folder, [...hooksIn(HUSKYS), ...hooksIn(theirs || join(gitFolder, 'hooks'))]);
  if (paths.at(-1) !== forGit(folder)) pointGitAt(folder, config);
}

function hasHooks() {
  return existsSync(join(root, HUSKYS));
}

/** Husky's `git config` is sent to `config`, so that a core.hooksPath of the user's is kept. */
function runHusky(config) {
  const husky = join(root, 'node_modules', 'husky', 'bin.js');
  // It is missing after --omit=dev.
  if (!existsSync(husky)) return;
  spawnSync(process.execPath, [husky], { cwd: root, env: { ...process.env, GIT_CONFIG: config } });
}

/** Only the kinds in use: some run very often, and others change what git does by being there. */
function writeHooks(folder, names) {
  const script = readFileSync(join(__dirname, 'hook.sh'), 'utf8');
  const copy = join(folder, 'hook.sh');
  if (!existsSync(copy) || readFileSync(copy, 'utf8') !== script) writeFileSync(copy, script);
  for (const path of names.map((name) => join(folder, name))) {
    if (!existsSync(path)) writeFileSync(path, CALLER, { mode: 0o755 });
  }
}

function hooksIn(folder) {
  try {
    return readdirSync(resolve(root, folder)).filter((name) => /^[a-z][a-z\d-]+$/.test(name));
  } catch {
    // It is missing, or it is /dev/null, which is how hooks are switched off.
    return [];
  }
}

/** Git passes over an include that is missing, so if the project is moved, their hooks still run. */
function pointGitAt(folder, config) {
  git('config', '--file', config, 'core.hooksPath', forGit(folder));
  git('config', '--unset-all', 'core.hooksPath', '^\\.husky/_$');
  git('config', '--unset-all', 'include.path', '/kata-hooks/config$');
  git('config', '--add', 'include.path', forGit(config));
}

function forGit(path) {
  return process.platform === 'win32' ? path.replaceAll('\\', '/') : path;
}

/** What git printed, which is nothing if it failed or is not there. */
function git(...args) {
  return spawnSync('git', args, { cwd: root, encoding: 'utf8' }).stdout?.trimEnd() ?? '';
}

module.exports = { hasHooks, installHooks };
