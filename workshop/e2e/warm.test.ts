// What watch mode keeps from one run to the next never changes a verdict. These tests also fail if
// an upgrade of Node, tsx or Jest moves what guard/inside/modules.ts or specs/jest relies on.

import { existsSync } from 'node:fs';
import { afterAll, afterEach, describe, expect, test } from '@jest/globals';
import { remove } from '../files';
import { ResultCache } from '../practice/result-cache';
import { SpecRunner } from '../specs/spec-runner';
import { FEATURE, SmallProject, SPEC } from './small-project';

const project = new SmallProject();
const runner = new SpecRunner(project.root);
const SCENARIOS = { features: [FEATURE], tests: [] };
const TESTS = { features: [], tests: [SPEC] };
afterEach(() => project.restore());
afterAll(() => runner.close());

/** What the specs threw, in a run that was prepared before `save`. */
async function thrownAfter(specs, save = () => {}) {
  await runner.warm(specs);
  save();
  const { scenarios, tests } = await runner.specs('mine', specs);
  return [...scenarios.failures, ...tests.failures].map(({ problem }) => problem.message).join();
}

const saveWord = () => project.write('src/word.ts', "export const word = 'new';");

describe('a prepared run of Cucumber', () => {
  test('uses the steps that it loaded while waiting', async () => {
    project.steps("throw new Error('old');", "require('node:fs').writeFileSync('loaded', '');");
    expect(await thrownAfter(SCENARIOS, () => remove(project.path('loaded')))).toBe('Error: old');
    expect(existsSync(project.path('loaded'))).toBe(false);
  });

  test('loads a step file again if it was saved meanwhile', async () => {
    const save = () => project.steps("throw new Error('new');");
    expect(await thrownAfter(SCENARIOS, save)).toBe('Error: new');
  });

  test('gives steps that import src/ the code as it is at the run', async () => {
    project.steps('throw new Error(word);', "import { word } from '../src/word';");
    expect(await thrownAfter(SCENARIOS, saveWord)).toBe('Error: new');
  });

  test('has nothing that the last run left in a global', async () => {
    project.steps('Array.prototype.runs = ([].runs ?? 0) + 1; throw new Error([].runs);');
    expect([await thrownAfter(SCENARIOS), await thrownAfter(SCENARIOS)]).toEqual([
      'Error: 1',
      'Error: 1',
    ]);
  });
});

describe('a prepared run of Jest', () => {
  const throwing = (what) =>
    project.write(
      SPEC,
      `import { word } from '../src/word';\ntest('it', () => { throw new Error(${what}); });`,
    );

  test('sees src/ as it is at the run', async () => {
    throwing('word');
    expect(await thrownAfter(TESTS, saveWord)).toBe('Error: new');
  });

  test('sees the test as it is at the run', async () => {
    throwing('word');
    expect(await thrownAfter(TESTS, () => throwing("'edited'"))).toBe('Error: edited');
  });
});

describe('a helper of their own', () => {
  const useHelper = (path) =>
    project.steps(
      "if (!isFine) throw new Error('Broken');",
      `import { isFine } from '../${path}';`,
    );

  test('is not remembered as green once another file hides it', async () => {
    const remembering = new SpecRunner(project.root, {
      cache: new ResultCache(project.root, true),
    });
    const status = async () => (await remembering.specs('mine', SCENARIOS)).status;
    useHelper('src/helper');
    project.write('src/helper/index.ts', 'export const isFine = true;');
    const before = await status();
    project.write('src/helper.ts', 'export const isFine = false;');
    expect([before, await status().finally(() => remembering.close())]).toEqual([
      'passed',
      'failed',
    ]);
  });
});
