// What watch mode keeps from one run to the next never changes a verdict. These tests also fail if
// an upgrade of Node, tsx or Jest moves what guard/inside/modules.ts or specs/jest relies on.

import { afterAll, afterEach, describe, expect, test } from '@jest/globals';
import { ResultCache } from './result-cache';
import { Snapshot } from './snapshot';
import { SpecRunner } from './spec-runner';
import { FEATURE, SmallProject, SPEC } from '../e2e/small-project';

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
    let savedAt;
    project.steps('throw new Error(`${loadedAt}`);', 'const loadedAt = Date.now();');
    const thrown = await thrownAfter(SCENARIOS, () => (savedAt = Date.now()));
    expect(Number(thrown.replace('Error: ', ''))).toBeLessThanOrEqual(savedAt);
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

  test('of two files runs both, and either alone', async () => {
    const other = 'test/other.test.ts';
    throwing('word');
    project.write(other, "test('other', () => { throw new Error('other'); });");
    const both = { features: [], tests: [SPEC, other] };
    expect(await thrownAfter(both, saveWord)).toBe('Error: new,Error: other');
    await runner.warm(both);
    const { tests } = await runner.specs('mine', { features: [], tests: [other] });
    expect(tests.failures.map(({ title }) => title)).toEqual(['other']);
  });

  test('sees the test as it is at the run', async () => {
    throwing('word');
    expect(await thrownAfter(TESTS, () => throwing("'edited'"))).toBe('Error: edited');
  });
});

describe('what one save leaves behind', () => {
  const LEFTOVERS = [
    "setTimeout(() => { throw new Error('Late'); }, 300);",
    "setInterval(() => { throw new Error('Late'); }, 300).unref();",
    "require('node:timers/promises').setTimeout(300).then(() => { throw new Error('Late'); });",
  ];
  const WAIT = 'return new Promise((done) => setTimeout(done, 600));';
  const writeTest = (body) =>
    project.write(SPEC, `test('it', () => { expect(1).toBe(1); ${body} });`);

  test.each(LEFTOVERS)('does not fail the next: %s', async (leftover) => {
    for (const [specs, write] of [
      [SCENARIOS, (body) => project.steps(body)],
      [TESTS, writeTest],
    ]) {
      write(leftover);
      await runner.specs('mine', specs);
      write(WAIT);
      expect((await runner.specs('mine', specs)).status).toBe('passed');
    }
  });
});

test('a change to tsconfig.json counts at once', async () => {
  await runner.warm(SCENARIOS);
  project.edit('tsconfig.json', '"strict"', '"paths": { "@/*": ["./src/*"] }, "strict"');
  project.steps('throw new Error(word);', "import { word } from '@/word';");
  expect(await thrownAfter(SCENARIOS)).toBe('Error: right');
});

describe('a green run', () => {
  const remembering = new SpecRunner(project.root, { cache: new ResultCache(project.root, true) });
  const status = async (specs = SCENARIOS) => (await remembering.specs('mine', specs)).status;
  afterAll(() => remembering.close());

  function checkThat(helper) {
    const imports = "import { isFine } from '../src/helper';";
    project.write('src/helper/index.ts', helper);
    project.steps("if (!isFine) throw new Error('Broken');", imports);
    project.write(SPEC, `${imports} test('it', () => expect(isFine).toBe(true));`);
  }

  test('is not remembered once another file hides one that it loaded', async () => {
    checkThat('export const isFine = true;');
    const before = await status();
    project.write('src/helper.ts', 'export const isFine = false;');
    expect([before, await status()]).toEqual(['passed', 'failed']);
  });

  test.each([
    ["import { readFileSync } from 'node:fs';", "readFileSync('data/left.txt', 'utf8') === 'old'"],
    ["import * as fs from 'fs';", "!fs.existsSync('data/new.txt')"],
    ["import fs from 'node:fs';", "fs.readdirSync('data').length === 1"],
    [
      "import { execSync } from 'node:child_process';",
      "!`${execSync('git ls-files -o')}`.includes('new.txt')",
    ],
  ])('does not outlive a change to what it read: %s %s', async (imports, isFine) => {
    project.write('data/left.txt', 'old');
    checkThat(`${imports}\nexport const isFine = ${isFine};`);
    expect([await status(SCENARIOS), await status(TESTS)]).toEqual(['passed', 'passed']);
    project.write('data/left.txt', 'new');
    project.write('data/new.txt', '');
    expect([await status(SCENARIOS), await status(TESTS)]).toEqual(['failed', 'failed']);
  });

  test('has watch mode look at what it read, and not at what it wrote', async () => {
    project.write('data/left.txt', 'old');
    checkThat(`import fs from 'node:fs';
      fs.appendFileSync('data/log.txt', fs.readFileSync('data/left.txt'));
      export const isFine = fs.existsSync('data/log.txt');`);
    await status();
    expect([...remembering.loaded]).toContain('data/left.txt');
    expect([...remembering.loaded]).not.toContain('data/log.txt');
  });

  test.each([
    ['true', true],
    ['!process.env.BREAK', false],
    ['Date.now() > 0', false],
    ['Math.random() < 1', false],
  ])('of `%s` is remembered: %s', (isFine, isRemembered) => {
    checkThat(`export const isFine = ${isFine};`);
    const [cache, snapshot] = [new ResultCache(project.root, true), new Snapshot(project.root)];
    cache.remember('task', snapshot, ['src/helper/index.ts', 'test/seed.ts'], 'green');
    expect(cache.recall('task', snapshot) === 'green').toBe(isRemembered);
  });
});

test('a library that is compiled once still begins each run of Jest afresh', async () => {
  project.write('workshop/count.ts', 'let count = 0;\nexport const next = () => ++count;');
  project.write(
    SPEC,
    `import { next } from '../workshop/count';\ntest('it', () => { throw new Error(next()); });`,
  );
  expect([await thrownAfter(TESTS), await thrownAfter(TESTS)]).toEqual(['Error: 1', 'Error: 1']);
  project.edit('workshop/count.ts', '= 0', '= 6');
  expect(await thrownAfter(TESTS)).toBe('Error: 7');
});
