#!/usr/bin/env node
// The launcher: plain, old-fashioned JavaScript, because it runs before anything is installed.
'use strict';

var version = process.versions.node.split('.').map(Number);
if (version[0] < 20 || (version[0] === 20 && version[1] < 19)) {
  console.error(
    'Grid Kata needs Node 20.19 or newer, and this is Node ' + process.versions.node + '.',
  );
  console.error('Install a current one from https://nodejs.org, then try again.');
  process.exit(2);
}

var words = process.argv.slice(2);
if (
  require('./launcher/installed').canRun(words) &&
  require('./launcher/dependencies').ensureDependencies(words[0])
) {
  if (words[0] === 'start') require('./launcher/hooks').ensureHooks();
  require('./launcher/typescript');
  require('./commands/cli.ts').main();
}
