'use strict';
const { spawnSync } = require('node:child_process');
const { existsSync } = require('node:fs');
const { join } = require('node:path');

const root = join(__dirname, '..', '..');

/** `npm ci` installs the hooks, but a node_modules that was copied in never ran it here. */
function ensureHooks() {
  if (existsSync(join(root, '.git')) && !existsSync(join(root, '.husky', '_'))) {
    spawnSync(process.execPath, [join(__dirname, 'prepare.js')], { cwd: root });
  }
}

module.exports = { ensureHooks };
