// The package holds every file that git does not ignore, so that `init` can lay the course out.
// npm insists on dropping two of them, and those travel as copies.
'use strict';
const { copyFileSync, existsSync, mkdirSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');

const root = join(__dirname, '..', '..');
const folder = join(root, 'workshop', '.packed');
const DROPPED = ['package-lock.json', '.gitignore'];

function keepDroppedFiles() {
  mkdirSync(folder, { recursive: true });
  // Git ignores this folder. npm does not, because it prefers .npmignore to .gitignore.
  writeFileSync(join(folder, '.gitignore'), '*\n');
  writeFileSync(join(folder, '.npmignore'), '');
  for (const name of DROPPED.filter((name) => existsSync(join(root, name)))) {
    copyFileSync(join(root, name), join(folder, `${name}.copy`));
  }
}

module.exports = { keepDroppedFiles };
