// Three weeks of marked homework, as docs/marking.md runs them. Each test goes on from the last.

import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { remove } from '../shared/files';
import { Scratch, scratchPath } from './scratch';
import { codeOf, example, GAP, toyClass } from './toy-class';
import { SIZE } from './toy-kata';
import { statusesOf, tool } from './warm-tool';

const [OWN_SIZE, OWN_GAP] = [
  codeOf('size', 'Math.abs(n)'),
  codeOf('gap', 'sizeOf(10 - n)', 'size'),
];
const FEATURE = 'features/toy/03-gap.feature';
const OWN_FEATURE = 'features/toy/03-gap.mine.feature';
const SHEET = 'hunts/03-gap.feature';
const course = toyClass(5);
// Given code, which the model answer to 02 imports.
course.write('src/toy/ten.ts', 'export const TEN = 10;\n');
course.edit(SIZE, /^/, "import './ten';\n");
course.commit();
const handout = new Scratch(scratchPath('homework'));
let ada: Scratch, ben: Scratch, cy: Scratch;

async function marksOf(...students: Scratch[]) {
  const roots = students.map(({ root }) => root);
  return JSON.parse((await tool(course, 'grade', '--json', '--seed=1', ...roots)).stdout)
    .submissions;
}

/** What a host makes of a template: its files in one commit, on a branch of any name. */
function templateCopy(name: string, branch: string) {
  const copy = new Scratch(scratchPath(name));
  handout.git('clone', '--quiet', handout.root, copy.root);
  remove(copy.path('.git'));
  copy.git('init', '--quiet', `--initial-branch=${branch}`);
  copy.commit('Initial commit');
  return copy.withDependencies();
}

test('the instructor hands out two exercises, and a copy is red and has no answers', async () => {
  expect(await tool(course, 'assignment', handout.root, '2,3')).toMatchObject({
    status: 0,
    stderr: '',
  });
  [ada, ben, cy] = [
    templateCopy('ada', 'main'),
    templateCopy('ben', 'master'),
    templateCopy('cy', 'work'),
  ];

  expect((await tool(ada, 'start')).stdout).toMatch(/assignment.* main\.\n[^]* 0\/2[^]*02 Size/);
  expect((await tool(ada, 'hint', '3')).stdout).toContain('hint 1 of 2');
  for (const words of ['solution 3', 'skip 3', 'catch-up 3', 'stages', 'start 1']) {
    const { status, stderr } = await tool(ada, ...words.split(' '));
    expect([words, status, stderr]).toEqual([words, 2, expect.stringContaining('an assignment')]);
  }
  expect(ada.git('status', '--porcelain')).toBe('');
  expect(ada.git('ls-files', '*/solution.ts', '*04-far*', '*12-twice*')).toBe(
    'exercises/01-sign/solution.ts',
  );
});

test('one solves and adds an example, one copies, and one hunts', async () => {
  const starter = ada.read(SIZE);
  ada.write(SIZE, OWN_SIZE);
  await tool(ada, 'reset', '2');
  expect(ada.read(SIZE)).toBe(starter);
  await tool(ada, 'undo');
  ada.write(GAP, OWN_GAP);
  ada.write(FEATURE, ada.read(FEATURE) + example('Mine', 7, 'gap', 3));
  ada.commit();

  ben.write(SIZE, `// Mine\n${course.read(SIZE)}`);
  ben.write(GAP, course.read(GAP));
  ben.write('test/mine.test.ts', "test('Wishful', () => expect(1).toBe(2));\n");

  cy.write(SIZE, codeOf('size', 'Math.max(n, -n)'));
  await tool(cy, 'hunt', '3');
  cy.write(SHEET, cy.read(SHEET) + example('Below', 2, 'gap', 8));
  expect(JSON.parse((await tool(cy, 'drive', '3', '--json')).stdout).beat).toBe('make-it-pass');
  cy.commit();
  // This one hopes for 1 of 1.
  cy.edit('.kata.json', ', "03-gap"', '');
});

test("a mend reaches everyone, with the instructor's own note, and nobody's work is lost", async () => {
  const work = () => [ada, ben, cy].flatMap((one) => [one.read(SIZE), one.read(GAP)]);
  const [before, sheet] = [work(), cy.read(SHEET)];
  handout.edit('README.md', /^# .*/, '# Due on Friday');
  handout.commit();
  course.write(FEATURE, course.read(FEATURE) + example('Mended', 12, 'gap', 2));
  course.commit();
  expect((await tool(course, 'assignment', handout.root, '1')).stderr).toContain(
    'answers to 01-sign',
  );
  expect((await tool(course, 'assignment', handout.root)).stdout).toContain('has a new commit');
  expect((await tool(course, 'assignment', handout.root)).stdout).toContain('is up to date');

  expect((await tool(ada, 'update')).stdout).toContain('git remote add upstream URL');
  for (const one of [ada, ben, cy]) {
    one.git('remote', 'add', 'upstream', handout.root);
    expect(await tool(one, 'update')).toMatchObject({ status: 0, stderr: '' });
    expect(one.read(FEATURE)).toContain('Example: Mended');
    expect(one.read('README.md')).toContain('Due on Friday');
  }

  expect([work(), cy.read(SHEET)]).toEqual([before, sheet]);
  expect(ada.read(OWN_FEATURE)).toContain('Example: Mine');
  expect(existsSync(ben.path('test/mine.test.ts'))).toBe(true);
  expect((await tool(ada, 'update')).stdout).toContain('no newer course');
});

test('the marks are for own work out of the route that was handed out', async () => {
  expect(cy.read('.kata.json')).not.toContain('03-gap');
  // With no history, the instructor's own record tells the route.
  remove(ben.path('.git'));
  ben.edit('.kata.json', '"02-size", ', '');
  // Given code that came with an update which this one has missed.
  remove(ben.path('src/toy/ten.ts'));

  expect(await marksOf(ada, ben, cy)).toMatchObject([
    {
      name: 'ada',
      assigned: 2,
      own: 2,
      classmates: [],
      ownSpecs: { status: 'passed', files: [OWN_FEATURE] },
    },
    {
      name: 'ben',
      assigned: 2,
      own: 1,
      copied: ['03-gap'],
      similar: ['02-size'],
      ownSpecs: { failing: ['Wishful'] },
    },
    {
      name: 'cy',
      assigned: 2,
      own: 1,
      hunts: [{ id: '03-gap', caught: 1, mistakes: 2 }],
      ownSpecs: { failing: ['Below'] },
    },
  ]);
});

test('week 2 is of another track, so it gives none of week 1 away, and comes before it', async () => {
  expect((await tool(course, 'assignment', handout.root, '12,')).stdout).not.toContain(
    'had been homework',
  );
  expect((await tool(cy, 'update')).status).toBe(0);

  expect(cy.git('ls-files', '*/solution.ts')).toBe('exercises/01-sign/solution.ts');
  expect((await tool(cy, 'test')).stdout).toMatch(/Sums ░ 0\/1[^]*12 twice/);
  cy.write('src/sums/twice.ts', `// Mine\n${course.read('src/sums/twice.ts')}`);
  const [marks] = await marksOf(cy);
  expect(marks).toMatchObject({ route: ['12-twice'], own: 1, given: ['01-sign'] });
});

test('week 3 needs an answer of week 1, and says so; their own code stays', async () => {
  expect((await tool(course, 'assignment', handout.root, '3,4')).stdout).toMatch(
    /02-size had been\s+homework/,
  );
  expect((await tool(ada, 'update')).status).toBe(0);

  expect([ada.read(SIZE), ada.read(GAP)]).toEqual([OWN_SIZE, OWN_GAP]);
  expect(await statusesOf(ada)).toEqual(['passed', 'passed', 'passed', 'todo']);
  const [marks] = await marksOf(ada);
  expect(marks).toMatchObject({ route: ['03-gap', '04-far'], own: 1 });
});
