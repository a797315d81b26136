// A Cucumber plugin, named in cucumber.json: it leaves out the tracks that are not in the course.
// Cucumber loads it before it can read TypeScript.
'use strict';
const { relative, resolve, sep } = require('node:path');
require('../../launcher/typescript');
const { foldersToSkip } = require('../../course/left-out.ts');

module.exports = {
  type: 'plugin',
  coordinator({ transform, environment: { cwd } }) {
    const skipped = foldersToSkip(cwd);
    const isInCourse = ({ pickle }) => {
      const path = relative(cwd, resolve(cwd, pickle.uri)).replaceAll(sep, '/');
      return !skipped.some((folder) => path.startsWith(folder));
    };
    transform('pickles:filter', (pickles) => pickles.filter(isInCourse));
  },
};
