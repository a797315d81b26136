// What the package can do when it is installed, with no course folder around it.
'use strict';
const { readdirSync } = require('node:fs');
const { basename, dirname, join } = require('node:path');

const root = join(__dirname, '..', '..');
const isInstalled = basename(dirname(root)) === 'node_modules';
const STANDALONE = ['init', 'update', 'solve', 'generate', 'draw', 'judge'];

/** Says what to do instead of a command that needs a course. False means: do not go on. */
function canRun([command, ...rest]) {
  const needsCourse =
    isInstalled &&
    !STANDALONE.includes(command) &&
    readdirSync(join(root, 'workshop'), { recursive: true }).some(
      (path) => basename(path) === `${command}.command.ts`,
    ) &&
    !rest.some((word) => word === '--help' || word === '-h');
  if (!needsCourse) return true;
  const script = ['start', 'test'].includes(command) ? command : `run kata ${command}`;
  console.error(`"${command}" needs a course, and this is the installed package.
In a course's folder, run: npm ${script}
To make such a folder, run: grid-kata init my-class`);
  process.exitCode = 2;
  return false;
}

module.exports = { canRun, isInstalled };
