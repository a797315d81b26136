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

require('./launcher/launch').launch(process.argv.slice(2));
