// Their own specs come first, driving hides the course's, and a kata can be done again.

import { existsSync } from 'node:fs';
import { afterEach, beforeAll, expect, test } from '@jest/globals';
import { Scratch } from '../../e2e/scratch';
import { tool } from '../../e2e/warm-tool';

const [SOURCE, TESTS] = ['src/pipes/directions.ts', 'test/pipes/directions.mine.test.ts'];
const SHEET = 'hunts/01-directions.feature';
const kata = Scratch.course(['01', '02']);
const said = async (...args: string[]) => (await tool(kata, ...args)).stdout;
const myTest = (from: string) =>
  `import { opposite as back } from '${from}src/pipes/directions';\ntest('My idea', () => expect(back(0)).toBe(2));\n`;
const MY_SCENARIO =
  'Example: My idea\nGiven a walker heading east\nThen west is behind the walker\n';

beforeAll(() => tool(kata, 'start'));
afterEach(() => {
  kata.git('checkout', '.');
  kata.git('clean', '--force', '-d');
});

test.each([
  [TESTS, myTest('../../')],
  ['test/mine.test.ts', myTest('../')],
  ['test/pipes/directions.test.ts', myTest('../../')],
  ['features/pipes/01-mine.feature', `Feature: Mine\n${MY_SCENARIO}`],
  ['features/pipes/01-directions.feature', MY_SCENARIO],
  ['features/mine.feature', `Feature: Mine\n${MY_SCENARIO}`],
])('a failing spec of their own in %s is shown before a given one', async (path, text) => {
  kata.edit(SOURCE, "throw new NotImplemented('leftOf')", 'return 9');
  kata.write(path, (existsSync(kata.path(path)) ? kata.read(path) : '') + text);
  expect(await said('test')).toMatch(/^[○✗] My idea/m);
});

test('one that waits for a later exercise does not hide this one', async () => {
  const later =
    "import { openingsOf } from '../src/pipes/pipes';\ntest('Later', () => expect(openingsOf('-')).toHaveLength(2));";
  kata.write('test/mine.test.ts', later);
  expect(await said('test')).toContain('Left of east is north');
});

test('driving offers both kinds, and hides the given scenarios from test too', async () => {
  expect(await said('drive', '1')).toMatch(
    /hunts\/01-directions.feature[^]*directions.mine.test.ts[^]*Lesson/,
  );
  const screen = await said('test');
  expect(screen).toContain('Write the first failing example');
  expect(screen).not.toContain('Left of east is north');
  expect(await said('test', '--all')).toContain('Left of east is north');

  kata.edit(TESTS, /\/\/ expect.*/, 'expect(opposite(0)).toBe(2);');
  expect(await said('test')).toMatch(/Red: make it pass[^]*opposite is not written yet/);
  kata.edit(SOURCE, "throw new NotImplemented('opposite')", 'return 2');
  expect(await said('drive', '1')).toMatch(/next failing[^]*As a Jest test[^]*expect\(leftOf\(/);
  expect(await said('hunt', '1')).toContain('passes your 1 example');
});

test('the empty test that driving begins with is no test', async () => {
  await tool(kata, 'drive', '1');
  kata.solve('01-directions');
  expect(await said('test', '1')).toMatch(/^(?![^]*No assertion)[^]*is green/);
});

test('reset puts their examples aside, and the next green offers the last attempt', async () => {
  await tool(kata, 'drive', '1');
  for (const id of ['01-directions', '02-pipes']) kata.solve(id);
  expect(await said('test')).toContain('To do it again: npm run kata reset all');

  expect(await said('reset', 'all')).toContain(`${SHEET} is put aside`);
  expect(kata.git('status', '--porcelain')).toBe('');
  await tool(kata, 'undo');
  expect([SHEET, TESTS].map((path) => existsSync(kata.path(path)))).toEqual([true, true]);

  await tool(kata, 'reset', '1', '2');
  kata.solve('01-directions');
  expect(await said('test', '1')).not.toContain('before');
  kata.edit(SOURCE, 'My own work', 'My second try');
  const [, ...args] = /git diff .*/.exec(await said('test', '1'))[0].split(' ');
  expect(kata.git(...args)).toContain('-// My own work\n+// My second try');
});
