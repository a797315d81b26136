// The tool's verdict agrees with plain Jest's and plain Cucumber's. These tests also fail if an
// upgrade of either moves what specs/jest or specs/cucumber relies on.

import { existsSync } from 'node:fs';
import { afterAll, afterEach, describe, expect, test } from '@jest/globals';
import { SpecRunner } from './spec-runner';
import { FEATURE, SmallProject, SPEC } from '../e2e/small-project';

// Where CI is set, Jest writes no new snapshot.
process.env.CI = 'false';

const project = new SmallProject();
const runner = new SpecRunner(project.root);
afterEach(() => project.restore());
afterAll(() => runner.close());

const reasonsIn = ({ failures }) =>
  failures.map(({ title, problem }) => `${title}: ${problem.message}`);

describe('with Jest', () => {
  async function run(code) {
    project.write(SPEC, code);
    return (await runner.specs('mine', { features: [], tests: [SPEC] })).tests;
  }

  test.each([
    [
      'a slow concurrent test that fails after a quick one has passed',
      `test.concurrent('slow', async () => {
         await new Promise((done) => setTimeout(done, 100));
         expect(1).toBe(2);
       });
       test.concurrent('quick', async () => expect(1).toBe(1));`,
      /^slow: expect/,
    ],
    [
      'a failing test under an environment that the file names',
      "/** @jest-environment node */\ntest('sum', () => expect(1).toBe(2));",
      /^sum: expect/,
    ],
    [
      'a failing afterAll',
      "test('sum', () => expect(1).toBe(1));\nafterAll(() => { throw new Error('No tidying'); });",
      /afterAll: Error: No tidying/,
    ],
    [
      'a failing beforeAll',
      "beforeAll(() => { throw new Error('No start'); });\ntest('sum', () => expect(1).toBe(1));",
      /^sum: Error: No start/,
    ],
    [
      'too few assertions',
      "test('sum', () => { expect.assertions(2); expect(1).toBe(1); });",
      /^sum: .*expect.assertions\(2\)/,
    ],
    ['a file with no test', 'export {};', /at least one test/],
    [
      'a property that is never checked',
      `import fc from 'fast-check';
       test('law', () => { fc.property(fc.nat(), (n) => expect(n).toBe(n)); });`,
      /^law: .*never checks it/,
    ],
    [
      'a property that is returned, and never checked',
      `import fc from 'fast-check';
       test('law', () => fc.property(fc.nat(), (n) => expect(n).toBe(n)));`,
      /^law: .*never checks it/,
    ],
  ])('red: %s', async (_, code, reason) => {
    expect(reasonsIn(await run(code))).toEqual([expect.stringMatching(reason)]);
  });

  test("red: whatever else makes Jest's own result a failure", async () => {
    project.edit(
      'jest.config.ts',
      'watchman: false,',
      "watchman: false, testResultsProcessor: './no.js',",
    );
    project.write('no.js', 'module.exports = (results) => ({ ...results, success: false });');
    expect(reasonsIn(await run("test('sum', () => expect(1).toBe(1));"))).toEqual([
      expect.stringContaining(`"npx jest ${SPEC}" shows`),
    ]);
    expect(project.plainJest()).toBe(1);
  });

  test('a test that asserts nothing is named, and is not counted as passed', async () => {
    project.write('test/helper.ts', "export function expectOne(n) { if (n !== 1) throw 'No'; }");
    const { passed, hollow } = await run(`import assert from 'node:assert';
      import fc from 'fast-check';
      import { expectOne } from './helper';
      test('empty', () => {});
      test('no matcher', () => { expect(1); });
      test('only words', () => { /* check that it does not throw, or fail an assert */ });
      test('never reached', () => { for (const n of []) assert(n); });
      test('an empty law', () => fc.assert(fc.property(fc.nat(), () => {})));
      test('by assert', () => assert.equal(1, 1));
      test('by a law', () => fc.assert(fc.property(fc.nat(), (n) => n >= 0)));
      test('by a helper', () => expectOne(1));`);
    expect(hollow.map(({ title }) => title)).toEqual([
      'empty',
      'no matcher',
      'only words',
      'never reached',
      'an empty law',
    ]);
    expect(passed).toBe(3);
  });

  test('a failed property shows its smallest case, and what went wrong with it', async () => {
    project.write('src/half.ts', 'export const half = (n) => n > 9 ? n.no.such : n / 2;');
    const { failures } = await run(`import fc from 'fast-check';
      import { half } from '../src/half';
      test('law', () => fc.assert(fc.property(fc.nat(), (n) => { expect(half(n)).toBe(n / 2); })));`);
    expect(failures[0].problem).toMatchObject({
      message: expect.stringMatching(/^Counterexample: \[10\]\n\nTypeError: Cannot read/),
      trace: [{ file: 'src/half.ts', name: 'half' }],
    });
  });

  test('green: an import written as editors write it, with .js', async () => {
    const code =
      "import { word } from '../src/word.js';\ntest('it', () => expect(word).toBe('right'));";
    expect((await run(code)).failures).toEqual([]);
    expect(project.plainJest()).toBe(0);
  });

  test('green: a test that passes when it is tried again', async () => {
    const code =
      "jest.retryTimes(1);\nlet tries = 0;\ntest('flaky', () => expect(++tries).toBe(2));";
    expect(await run(code)).toEqual({ passed: 1, total: 1, failures: [] });
  });

  test('a new snapshot is written, and then holds', async () => {
    const snapshotOf = (value) => run(`test('view', () => expect(${value}).toMatchSnapshot());`);
    expect((await snapshotOf(1)).failures).toEqual([]);
    expect(existsSync(project.path('test/__snapshots__/mine.test.ts.snap'))).toBe(true);
    expect((await snapshotOf(2)).failures).toHaveLength(1);
  });

  test('a stale compiled copy is not loaded in place of the TypeScript', async () => {
    project.write('src/word.js', "exports.word = 'stale';");
    const code =
      "import { word } from '../src/word';\ntest('it', () => expect(word).toBe('right'));";
    expect((await run(code)).failures).toEqual([]);
  });
});

describe('with Cucumber', () => {
  const run = async (given = []) =>
    (await runner.specs('mine', { features: [FEATURE], tests: [] }, undefined, { given }))
      .scenarios;
  const configure = (setting) =>
    project.edit('cucumber.json', '"format": ["progress"]', `"format": ["progress"], ${setting}`);
  const addUnfinished = () =>
    project.edit(FEATURE, /$/, '  @wip\n  Example: Unfinished\n    Given a failing step\n');

  test.each([
    ['AfterAll', /^An AfterAll hook failed: Error: Not tidy/],
    ['BeforeAll', /^A BeforeAll hook failed: Error: Not tidy/],
    ['After', /^First: Error: Not tidy/],
  ])('red: a failing %s', async (hook, reason) => {
    project.steps('', `cucumber.${hook}(() => { throw new Error('Not tidy'); });`);
    expect(reasonsIn(await run())).toEqual([expect.stringMatching(reason)]);
  });

  test('green: a scenario that passes when it is tried again', async () => {
    configure('"retry": 1');
    project.steps("if (++tries < 2) throw new Error('Flaky');", 'let tries = 0;');
    expect(await run()).toEqual({ passed: 1, total: 1, failures: [] });
  });

  test("tags in cucumber.json set aside a participant's scenario, never the course's", async () => {
    configure('"tags": "not @wip"');
    addUnfinished();
    expect(await run()).toEqual({ passed: 1, total: 1, failures: [] });
    expect(reasonsIn(await run([FEATURE]))).toEqual(['Unfinished: Error: It fails']);
  });

  test('a stale compiled copy is not loaded in place of the TypeScript', async () => {
    project.write('src/word.js', "exports.word = 'stale';");
    project.write('src/user.ts', "export { word } from './word';");
    project.steps(
      "if (word !== 'right') throw new Error(word);",
      "import { word } from '../src/user';",
    );
    expect(reasonsIn(await run())).toEqual([]);
    expect(project.plainCucumber()).toBe(0);
  });
});
