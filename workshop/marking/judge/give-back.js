// Puts a borrowed file back. As a process of its own, it does so when `judge` is killed outright.
'use strict';
const { lstatSync, renameSync, unlinkSync } = require('node:fs');

/** Without `aside`, there was no file at `path`. */
function giveBack(path, aside) {
  if (!lstatSync(aside ?? path, { throwIfNoEntry: false })) return;
  if (aside) renameSync(aside, path);
  else unlinkSync(path);
}

if (require.main === module)
  process.stdin.on('close', () => giveBack(...process.argv.slice(2))).resume();

module.exports = { giveBack };
