// A course of two small exercises whose specs really run. It has no tool, so tests call that in process.

import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import { formatState } from '../course/state';
import { Workspace } from '../learn/workspace';
import { copy, ROOT } from '../shared/files';
import './kept-children';
import { emptyRepository } from './toy-course';

const SETTINGS = ['tsconfig.json', 'jest.config.ts', 'cucumber.json', 'test/seed.ts'];
const HEADINGS = ['The red you should see', 'The idea', 'First move', 'Once green', 'To discuss'];

export const SIGN = 'src/toy/sign.ts';
export const SIZE = 'src/toy/size.ts';

export const signOf = (body: string) =>
  `/** Which side of zero a number is on. */\nexport function signOf(n: number): number {\n  ${body};\n}\n`;

export const example = (title: string, n: number, sign: number) =>
  `Example: ${title}\nGiven the number ${n}\nThen its sign is ${sign}\n`;

const FILES = {
  'package.json': '{}',
  '.gitignore': 'node_modules\n',
  'eslint.config.mjs': `import ts from 'typescript-eslint';
    export default [ts.configs.base, { files: ['**/*.ts'], rules: { 'no-var': 'error' } }];`,
  'exercises/course.json': JSON.stringify({ tracks: [{ name: 'toy', title: 'Toy' }] }),
  [SIGN]: signOf('return n === 0 ? 0 : n < 0 ? -1 : 1'),
  [SIZE]: `import { signOf } from './sign';\n
export function sizeOf(n: number): number {\n  return n * signOf(n);\n}\n`,
  'features/toy/steps/numbers.ts': `
import { Given, Then, When } from '@cucumber/cucumber';
import { expect } from 'expect';
import { signOf } from '../../../src/toy/sign';
import { sizeOf } from '../../../src/toy/size';
Given('the number {int}', function (n) { this.n = n; });
When('it is negated', function () { this.n = -this.n; });
Then('its sign is {int}', function (sign) { expect(signOf(this.n)).toBe(sign); });
Then('its size is {int}', function (size) { expect(sizeOf(this.n)).toBe(size); });`,
  'features/toy/01-sign.feature': `Feature: Sign\nRule: A sign is a side
${example('Above', 5, 1)}Example: Below\nGiven the number 5\nWhen it is negated\nThen its sign is -1
Rule: Zero has no side\n${example('Zero', 0, 0)}${example('Far above', 500, 1)}`,
  'features/toy/02-size.feature':
    'Feature: Size\nExample: Below\nGiven the number -5\nThen its size is 5\n',
  'test/toy/sign.test.ts': `import { signOf } from '../../src/toy/sign';
    test('is odd', () => expect(signOf(-2)).toBe(-signOf(2)));`,
  'test/toy/size.test.ts': `import { sizeOf } from '../../src/toy/size';
    test('is even', () => expect(sizeOf(-2)).toBe(sizeOf(2)));`,
  'exercises/01-sign/README.md': HEADINGS.map((heading) => `## ${heading}\nWords.\n`).join(''),
  'exercises/01-sign/hints.md': [1, 2, 3].map((n) => `## Hint ${n}\nWords.\n`).join(''),
  'exercises/01-sign/mistakes.yaml': `
- name: no minus
  scenario: Below
  symptom: 1 instead of -1
  nudge: Is a number below zero told apart?
  clue: Go below.
  edits: [{ replace: '? -1', with: '? 1' }]
- name: zero is above
  scenario: Zero
  symptom: 1 instead of 0
  nudge: Is zero told apart?
  clue: Try the edge.
  edits: [{ replace: '? 0', with: '? 1' }]
`,
};

/** The finished course, as on main. Its children end with the test file. */
export function toyKata() {
  const kata = emptyRepository();
  for (const path of [...SETTINGS, 'src/grid/not-implemented.ts'])
    copy(join(ROOT, path), kata.path(path));
  for (const [path, text] of Object.entries(FILES)) kata.write(path, text);
  kata.write('exercises/01-sign/exercise.json', '{ "title": "Sign", "track": "toy" }');
  kata.write('exercises/02-size/exercise.json', '{ "title": "Size", "track": "toy" }');
  kata.withDependencies().commit();
  const workspace = new Workspace(kata.root);
  afterAll(() => workspace.close());
  const { course, cache, runner, trials } = workspace;
  return { kata, workspace, course, cache, runner, trials };
}

/** The same on a participant's branch, with the first exercise not written. */
export function toyWork() {
  const toy = toyKata();
  const { kata, course } = toy;
  for (const { source, solution } of course.exercises) kata.write(solution, kata.read(source));
  kata.write('.kata.json', formatState(kata.git('rev-parse', 'HEAD'), course.exercises));
  const imports = "import { NotImplemented } from '../grid/not-implemented';\n";
  kata.write(SIGN, imports + signOf("throw new NotImplemented('signOf')"));
  kata.commit();
  return toy;
}
