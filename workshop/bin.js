#!/usr/bin/env node
// The launcher: plain, old-fashioned JavaScript, because it runs before anything is installed.
'use strict';

// As "engines" in package.json, which may itself be broken: the least minor version of each major.
var LEAST_MINOR = { 20: 19, 22: 13 };
var version = process.versions.node.split('.').map(Number);
var isSupported = version[0] >= 24 || version[1] >= LEAST_MINOR[version[0]];
if (!isSupported) {
  console.error(
    'Grid Kata needs Node 20 (from 20.19), 22 (from 22.13), or 24 or newer. This is Node ' +
      process.versions.node +
      '.',
  );
  console.error('Install a current one from https://nodejs.org, then try again.');
  process.exit(2);
}

require('./launcher/launch').launch(process.argv.slice(2));
