// The project's package.json, which participants and other package managers edit.
'use strict';
const { existsSync } = require('node:fs');
const { join } = require('node:path');
const { Obstacle } = require('./obstacle');

const path = join(__dirname, '..', '..', 'package.json');

function readManifest() {
  if (!existsSync(path))
    throw new Obstacle('package.json is missing', '"git restore package.json" brings it back.');
  try {
    return require(path);
  } catch (error) {
    throw new Obstacle(
      `package.json is not valid JSON (${error.message.replace(/^.*?package\.json: /, '')})`,
      'Mend it: "git diff package.json" shows what has changed.',
    );
  }
}

function checkManifest() {
  if (readManifest().type !== 'module') return;
  throw new Obstacle(
    'package.json has "type": "module", and the course is set up as CommonJS',
    'Remove that line. "import" and "export" work in TypeScript files without it.',
  );
}

function dependencyNames() {
  const { dependencies, devDependencies } = readManifest();
  return Object.keys({ ...dependencies, ...devDependencies });
}

module.exports = { checkManifest, dependencyNames };
