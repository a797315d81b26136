// A project with this one's settings and no course, for tests of how specs are run.

import { join } from 'node:path';
import { copy, ROOT } from '../shared/files';
import { Scratch, scratchPath } from './scratch';

const SETTINGS = [
  'package.json',
  'tsconfig.json',
  'jest.config.ts',
  'cucumber.json',
  '.gitignore',
  'test/seed.ts',
];

export const FEATURE = 'features/mine.feature';
export const STEPS = 'features/steps.ts';
export const SPEC = 'test/mine.test.ts';

export class SmallProject extends Scratch {
  constructor() {
    super(scratchPath());
    for (const path of SETTINGS) copy(join(ROOT, path), this.path(path));
    copy(join(ROOT, 'workshop'), this.path('workshop'), (path) => !/node_modules|e2e$/.test(path));
    this.write('exercises/README.md', '');
    this.write('src/word.ts', "export const word = 'right';\n");
    this.write(FEATURE, 'Feature: Mine\n  Example: First\n    Given a step\n');
    this.steps('');
    this.git('init', '--quiet', '--initial-branch=main');
    this.withDependencies().commit();
  }

  /** Defines "a step" as `body`, and "a failing step". */
  steps(body: string, before = '') {
    this.write(
      STEPS,
      `import * as cucumber from '@cucumber/cucumber';
      ${before}
      cucumber.Given('a step', () => { ${body} });
      cucumber.Given('a failing step', () => { throw new Error('It fails'); });`,
    );
  }

  restore() {
    this.git('checkout', '.');
    this.git('clean', '--force', '-d');
  }

  plainJest() {
    return this.node([require.resolve('jest/bin/jest'), '--ci=false']).status;
  }

  plainCucumber() {
    return this.node(['node_modules/@cucumber/cucumber/bin/cucumber.js']).status;
  }
}
