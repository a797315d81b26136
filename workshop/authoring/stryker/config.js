// The settings of `npm run mutate`. docs/authoring.md has the score.
'use strict';
const { existsSync } = require('node:fs');
require('../../launcher/typescript');
const { acceptanceFeatures, loadCourse } = require('../../course/course.ts');
const { ROOT } = require('../../shared/files.ts');

const { exercises, tracks } = loadCourse(ROOT);

module.exports = {
  testRunner: 'cucumber',
  mutate: exercises.map(({ source }) => source),
  // Stryker splits this at each space, and starts no shell.
  buildCommand: `node -e fs.copyFileSync('workshop/authoring/stryker/type-errors.ts','features/type-errors.ts')`,
  // Whole puzzles last: with all edges equal they start a long search, which ends as a mere timeout.
  cucumber: {
    features: [
      ...exercises.map(({ feature }) => feature),
      ...tracks.flatMap(({ name }) => acceptanceFeatures(name)).filter(existsSync),
    ],
  },
  coverageAnalysis: 'perTest',
  disableTypeChecks: false,
  reporters: ['clear-text', 'progress', 'html', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
  timeoutMS: 20000,
  thresholds: { high: 95, low: 95, break: 95 },
};
