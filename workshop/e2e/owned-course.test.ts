// An instructor drops the jigsaw and adds a track of their own, with nothing in workshop/ touched.

import { beforeAll, expect, test } from '@jest/globals';
import { filesUnder, remove } from '../shared/files';
import { Scratch } from './scratch';
import { statusesOf, tool } from './warm-tool';

const TALLY = {
  'src/words/tally.ts': `import { answer } from './shout';

/** Counts words, whatever their case. */
export class Tally {
  private readonly words: string[] = [];

  add(word: string): void {
    this.words.push(answer(word));
  }

  countOf(word: string): number {
    return this.words.filter((other) => other === answer(word)).length;
  }
}
`,
  'features/words/14-tally.feature': `Feature: Tally
  Example: Case does not matter
    When the words "a b A" are tallied
    Then "a" is counted 2 times
`,
  'features/words/steps/tally.ts': `import { Then, When } from '@cucumber/cucumber';
import { expect } from 'expect';
import { Tally } from '../../../src/words/tally';

When('the words {string} are tallied', function (words: string) {
  this.tally = new Tally();
  for (const word of words.split(' ')) this.tally.add(word);
});

Then('{string} is counted {int} times', function (word: string, times: number) {
  expect(this.tally.countOf(word)).toBe(times);
});
`,
  'test/words/tally.test.ts': `import { expect, test } from '@jest/globals';
import { Tally } from '../../src/words/tally';

test('A word that was added is counted', () => {
  const tally = new Tally();
  tally.add('a');
  expect(tally.countOf('a')).toBe(1);
});
`,
  'exercises/14-tally/mistakes.yaml': `
- name: added as it is
  scenario: Case does not matter
  symptom: 1 instead of 2
  nudge: One was missed. Do you change the case of both words?
  clue: Try a capital.
  edits: [{ replace: push(answer(word)), with: push(word) }]
- name: the others counted
  scenario: Case does not matter
  symptom: 1 instead of 2
  nudge: One was missed. Do you change the case of both words?
  clue: Try two different words.
  edits: [{ replace: other ===, with: other !== }]
`,
};

let course: Scratch;
let leftToWrite: ReturnType<Scratch['kata']>;

beforeAll(async () => {
  course = Scratch.course(['01', '12']);
  for (const folder of ['src/jigsaw', 'features/jigsaw', 'test/jigsaw', 'exercises/12-transforms'])
    remove(course.path(folder));
  course.edit('exercises/course.json', '"routes":{}', '"routes":{"short":["01","12"]}');

  for (const name of ['shout', 'tally']) await tool(course, 'new', 'words', name);
  leftToWrite = await tool(course, 'verify', 'tally');
  for (const [path, text] of Object.entries(TALLY)) course.write(path, text);
  remove(course.path('exercises/14-tally/checks.test.ts'));
  for (const page of ['exercises/14-tally/README.md', 'exercises/14-tally/hints.md'])
    course.edit(page, /TODO: /g, '');
});

test('after "new", verify says what is left to write', () => {
  expect(leftToWrite.status).toBe(1);
  for (const file of [
    'tally.feature:2',
    'tally.ts:1',
    'checks.test.ts:5',
    'README.md:3',
    'mistakes.yaml:1',
  ])
    expect(leftToWrite.stdout).toContain(`${file} is left to write`);
});

test("an exercise with a class is proved, while another's answer can give no starter", async () => {
  course.edit('src/pipes/directions.ts', /$/, 'export const STRAY = 1;\n');
  const { status, stdout } = await tool(course, 'verify', 'tally');
  course.git('checkout', 'src/pipes');
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining('1 passed') });
});

test('the screens leave the jigsaw out, and so does the book', async () => {
  const { status, stdout } = await tool(course, 'test');
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining('Words') });
  expect(stdout).not.toMatch(/jigsaw/i);
  expect((await tool(course, 'book', '--out', 'reports/book')).status).toBe(0);
  const pages = filesUnder(course.root, 'reports/book').join('\n');
  expect(pages).toContain('14-tally');
  expect(pages).not.toMatch(/12-transforms|turtles/);
});

test('a participant works the new track from npm start', async () => {
  course.commit('Make the course our own');
  expect(course.git('diff', '--name-only', 'HEAD^', '--', 'workshop')).toBe('');

  const mine = course.clone();
  expect((await tool(mine, 'start', 'words')).stdout).toContain('answer is not written yet');
  mine.solve('13-shout');
  expect((await tool(mine, 'test')).stdout).toContain('Tally.add is not written yet');
  mine.solve('14-tally');
  expect(await statusesOf(mine)).toEqual(['passed', 'passed', 'passed']);
});
