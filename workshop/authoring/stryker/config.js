// The settings of `npm run mutate`. See docs/mutation.md.
'use strict';
require('../../launcher/typescript');
const { loadCourse } = require('../../course/course.ts');
const { ROOT } = require('../../files.ts');

module.exports = {
  testRunner: 'cucumber',
  mutate: loadCourse(ROOT).exercises.map(({ source }) => source),
  cucumber: { features: ['features/*/!(00-*).feature', 'features/*/00-*.feature'] },
  coverageAnalysis: 'perTest',
  disableTypeChecks: false,
  reporters: ['clear-text', 'progress', 'html', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
  timeoutMS: 20000,
  thresholds: { high: 95, low: 95, break: 95 },
};
