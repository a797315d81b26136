import { existsSync } from 'node:fs';
import { afterEach, expect, jest, test } from '@jest/globals';
import { failuresOf } from '../course/verdict';
import { SIGN, signOf, SIZE, toyWork } from '../e2e/toy-kata';
import { Guard } from '../guard/guard';
import { Files } from './snapshot';

const { kata, course, trials } = toyWork();
const jobs = jest.spyOn(Guard.prototype, 'run');
const specs = { features: [course.exercises[0].feature] };

afterEach(() => {
  kata.git('checkout', '.');
  kata.git('clean', '--force', '-d');
});

async function tried(files: Files = {}, base: 'mine' | 'solved' = 'solved') {
  jobs.mockClear();
  const result = await trials.trial({ base, files, specs });
  return [
    failuresOf(result).at(0)?.problem.kind ?? 'green',
    jobs.mock.calls.length > 0 ? 'ran' : 'recalled',
  ];
}

test("the base is the participant's code or the model answers, and their files stay as they are", async () => {
  expect(await tried({}, 'mine')).toEqual(['todo', 'ran']);
  expect(await tried()).toEqual(['green', 'ran']);
  expect(await tried({ [SIGN]: signOf('return 1') })).toEqual(['wrong', 'ran']);
  expect(kata.git('status', '--porcelain')).toBe('');
});

test('a result is recalled until something that it depends on changes', async () => {
  const wrong = { [SIGN]: signOf('return 2') };
  await Promise.all([tried(), tried(wrong)]);
  kata.write(SIGN, 'half a thought');
  kata.write('hunts/02-size.feature', 'Feature: Another');
  expect(await tried(wrong)).toEqual(['wrong', 'recalled']);
  expect(await tried({ [SIZE]: 'never loaded' })).toEqual(['green', 'recalled']);
  kata.write('features/more.ts', "require('@cucumber/cucumber').When('it is negated', () => {});");
  expect(await tried()).toEqual(['incomplete', 'ran']);
});

test('a red result is not recalled once a file that failed to load is there, or mended', async () => {
  const files = { [SIGN]: "export { signOf } from './helper';" };
  expect(await tried(files)).toEqual([expect.not.stringMatching('green'), 'ran']);
  kata.write('src/toy/helper.ts', 'export function (');
  expect(await tried(files)).toEqual(['syntax', 'ran']);
  kata.write('src/toy/helper.ts', signOf('return Math.sign(n)'));
  expect(await tried(files)).toEqual(['green', 'ran']);
});

test('code that asks the time is always run', async () => {
  const files = { [SIGN]: signOf('return Math.sign(n * Date.now())') };
  await tried(files);
  expect(await tried(files)).toEqual(['green', 'ran']);
});

test('nothing that a trial adds, removes or spoils is there for the next', async () => {
  const spoil =
    "require('node:fs').writeFileSync('features/spoilt.ts', 'throw 1'); return Math.sign(n)";
  const files = { 'notes/added.txt': '', [SIZE]: null, [SIGN]: signOf(spoil) };
  const present = (folder: string) =>
    ['notes/added.txt', SIZE, 'features/spoilt.ts'].filter((path) =>
      existsSync(`${folder}/${path}`),
    );
  const folder = await trials.inFolder({ base: 'mine' }, (folder) => folder);
  await tried(files);
  expect(present(folder)).toEqual(['notes/added.txt', 'features/spoilt.ts']);
  expect(await trials.inFolder({ base: 'mine' }, present)).toEqual([SIZE]);
});

test('a trial that is called off is not waited for, and one that had not begun never runs', async () => {
  const stop = new AbortController();
  const [first, second] = ['return 3', 'return 4'].map((body) => ({ [SIGN]: signOf(body) }));
  const running = new Promise((resolve) =>
    jobs.mockImplementationOnce(function (this: Guard, ...args) {
      resolve(undefined);
      return this.run(...args);
    }),
  );
  const both = [first, second].map((files) =>
    trials.trial({ base: 'solved', files, specs, signal: stop.signal }).catch(String),
  );
  await running;
  stop.abort('called off');
  expect(await Promise.all(both)).toEqual(['called off', 'called off']);
  expect(await tried(first)).toEqual(['wrong', 'recalled']);
  expect(await tried(second)).toEqual(['wrong', 'ran']);
});
