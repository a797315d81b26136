// The settings of `npm run mutate`. See docs/mutation.md.
'use strict';
require('../../launcher/typescript');
const { loadCourse } = require('../../course/course.ts');
const { ROOT } = require('../../shared/files.ts');

module.exports = {
  testRunner: 'cucumber',
  mutate: loadCourse(ROOT).exercises.map(({ source }) => source),
  buildCommand: `node -e "fs.copyFileSync('workshop/authoring/stryker/type-errors.ts', 'features/type-errors.ts')"`,
  // Whole puzzles last: with all edges equal they start a long search, which ends as a mere timeout.
  cucumber: {
    features: ['features/*/!(00-*|conformance).feature', 'features/*/@(00-*|conformance).feature'],
  },
  coverageAnalysis: 'perTest',
  disableTypeChecks: false,
  reporters: ['clear-text', 'progress', 'html', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
  timeoutMS: 20000,
  thresholds: { high: 95, low: 95, break: 95 },
};
