// Steps are plain Cucumber. All that a red screen knows beyond Cucumber's own report is found here.

import { afterAll, describe, expect, test } from '@jest/globals';
import { SpecRunner } from '../spec-runner';
import { FEATURE, SmallProject } from '../../e2e/small-project';

const project = new SmallProject();
const runner = new SpecRunner(project.root);
afterAll(() => runner.close());

const STEPS = `import { Given, Then, When } from '@cucumber/cucumber';
import { expect } from 'expect';
import { InputError } from '../../../src/grid/input-error';
import { answer } from '../../../src/answer';
import { word } from '../../../src/word';

Given('a count of {int}', function (count) {
  this.count = count;
});

Given('the grid:', function (grid) {
  this.grid = grid;
});

When('it is counted', function () {
  this.count = this.count + 1;
});

Then('the count is {int}', function (expected) {
  expect(this.count).toBe(expected);
});

Then('the word is right', () => expect(word).toBe('right'));
Then('the answer is {string}', (expected) => expect(answer()).toBe(expected));
Then('the answer is:', (expected) => expect(answer()).toBe(expected));
Then('it is refused', () => expect(() => answer()).toThrow(InputError));
`;

project.write('features/toy/steps/toy.ts', STEPS);
project.write('src/grid/input-error.ts', 'export class InputError extends Error {}');

async function run(code, ...scenarios) {
  project.write('src/answer.ts', code);
  project.write(FEATURE, ['Feature: Toy', ...scenarios].join('\nExample: One\n'));
  return (await runner.specs('toy', { features: [FEATURE], tests: [] })).scenarios;
}

async function failureOf(body, scenario) {
  const { failures } = await run(`export function answer() { ${body} }`, scenario);
  return failures[0];
}

const docString = (...rows) => ['', '"""', ...rows, '"""', ''].join('\n');

test.each([
  ['syntax', 'export function ('],
  ['export', 'function answer() {}\nexport {};'],
  ['error', "throw new Error('At the top');"],
])('a broken file fails only the scenarios that use it: %s', async (kind, code) => {
  const { passed, failures } = await run(code, 'Then the answer is "a"', 'Then the word is right');
  expect([passed, ...failures.map(({ problem }) => problem.kind)]).toEqual([1, kind]);
});

test('a failure knows which function was called, and what it returned', async () => {
  const { used } = await failureOf('return 7;', 'Then the answer is "7"');
  expect(used).toEqual([
    { file: 'src/answer.ts', name: 'answer', returned: { kind: 'number', shown: '7' } },
  ]);
});

describe('a comparison', () => {
  test.each([
    ["'west'", 'expected   7\nyours      west'],
    ['7', "expected   '7'\nyours      7"],
    ["''", "expected   7\nyours      ''"],
    ['undefined', 'expected   7\nyours      undefined'],
  ])('with %s is put in words', async (value, message) => {
    const { problem } = await failureOf(`return ${value};`, 'Then the answer is "7"');
    expect(problem).toMatchObject({ kind: 'wrong', message });
  });

  test('of grids draws them side by side, after the given one', async () => {
    const scenario = `Given the grid:${docString('#.', '..')}Then the answer is:${docString('.#', '..')}`;
    const { problem } = await failureOf("return '..\\n#.';", scenario);
    expect(problem.message.split('\n')).toEqual([
      'given   expected   yours   differs',
      '# .     . #        . .     . x',
      '. .     . .        # .     x .',
    ]);
  });

  test('of numbers in rows goes by the number', async () => {
    const { problem } = await failureOf(
      "return '10 30';",
      `Then the answer is:${docString('10 20')}`,
    );
    expect(problem.message).toBe('expected   yours   differs\n10 20      10 30   . x');
  });

  test("of any other text keeps Jest's diff", async () => {
    const scenario = `Then the answer is:${docString('Dear walker,', 'go')}`;
    expect((await failureOf("return 'go';", scenario)).problem.message).toContain('- Dear walker,');
  });
});

test.each([
  ['', { kind: 'wrong', message: 'expected   an InputError\nyours      no error' }],
  ["throw new Error('No');", { fault: 'not-an-input-error', trace: [{ name: 'answer' }] }],
  ['return [][0].x;', { kind: 'error', errorName: 'TypeError', trace: [{ name: 'answer' }] }],
  ["throw Object.assign(new Error('Not yet'), { name: 'NotImplemented' });", { kind: 'todo' }],
])('where a refusal is due, `%s` is told apart', async (body, problem) => {
  expect((await failureOf(body, 'Then it is refused')).problem).toMatchObject(problem);
});

describe('a missing Given', () => {
  test('is named, at the step that needs it', async () => {
    expect(await failureOf('', 'When it is counted\nThen the count is 1')).toMatchObject({
      failedStep: 0,
      problem: {
        fault: 'missing-step',
        message: 'This step needs another before it, such as:\n\n  Given a count of …',
      },
    });
  });

  test('is only asked about in a step of their own, which may do without it', async () => {
    project.write(
      'features/steps/mine.ts',
      `import { Then } from '@cucumber/cucumber';
      Then('mine fails', function () { throw new Error(this.count ?? 'None'); });`,
    );
    expect((await failureOf('', 'Then mine fails')).problem.message).toMatch(
      /^Error: None\n\n`this.count` was read before it was set. Is a step missing/,
    );
  });
});
