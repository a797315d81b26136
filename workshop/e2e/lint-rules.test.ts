import { expect, test } from '@jest/globals';
import { ROOT } from '../shared/files';
import { Scratch } from './scratch';

const here = new Scratch(ROOT);

test("ESLint keeps the kata apart from the tool, and the tool's layers in order", () => {
  const refused = [
    ['src/one/a.ts', '../../workshop/shared/files'],
    ['src/one/a.ts', '../../features/support/world'],
    ['src/one/a.ts', 'node:fs'],
    ['src/a.ts', '../jest.config'],
    ['features/one/steps/a.ts', '../../../workshop/api'],
    ['features/one/steps/a.ts', '../../../test/seed'],
    ['test/one/a.test.ts', '../../workshop/api'],
    ['jest.config.ts', './workshop/shared/files'],
    ['exercises/01-a/checks.test.ts', '../../workshop/shared/files'],
    ['exercises/01-a/checks.test.ts', '../../workshop/api/more'],
    ['workshop/specs/a.ts', '../learn/workspace'],
    ['workshop/learn/a.ts', '../shared/files'],
  ];
  const allowed = [
    ['src/one/a.ts', '../grid/grid'],
    ['features/one/steps/a.ts', '../../../src/one/a'],
    ['test/one/a.test.ts', 'fast-check'],
    ['exercises/01-a/checks.test.ts', '../../workshop/api'],
    ['exercises/01-a/checks.test.ts', '../../src/one/a'],
    ['workshop/learn/a.ts', '../specs/trial'],
    ['workshop/learn/a.command.ts', '../shared/files'],
  ];
  const script = `
    const eslint = new (require('eslint').ESLint)();
    for (const [filePath, from] of JSON.parse(process.argv[1])) {
      const [{ messages }] = await eslint.lintText("export { ROOT } from '" + from + "';", { filePath });
      if (messages.length > 0) console.log(filePath, from);
    }`;
  const cases = JSON.stringify([...refused, ...allowed]);
  const { stdout } = here.node(['--eval', `(async () => {${script}})()`, cases]);
  expect(stdout.trim().split('\n')).toEqual(refused.map((words) => words.join(' ')));
  expect(here.read('cucumber.json')).not.toContain('workshop');
});
