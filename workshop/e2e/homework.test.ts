// Three weeks of marked homework, as docs/marking.md runs them. Each test goes on from the last.

import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { remove } from '../shared/files';
import { OWN_PIPES, OWN_TURNS } from './own-answers';
import { Scratch, scratchPath } from './scratch';
import { statusesOf, tool } from './warm-tool';

const [PIPES, TURNS] = ['src/pipes/pipes.ts', 'src/pipes/turns.ts'];
const FEATURE = 'features/pipes/03-turns.feature';
const OWN_FEATURE = 'features/pipes/03-turns.mine.feature';
const SHEET = 'hunts/03-turns.feature';
const course = Scratch.course(['01', '02', '03', '04', '12']);
const handout = new Scratch(scratchPath('homework'));
let ada: Scratch, ben: Scratch, cy: Scratch;

const example = (title: string, heading: string, pipe: string, turn: string) => `
    Example: ${title}
      Given a walker heading ${heading}
      When the walker enters a "${pipe}" pipe
      Then the walker turns ${turn}
`;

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

  expect((await tool(ada, 'start')).stdout).toMatch(/assignment.* main\.\n[^]* 0\/2[^]*02 Pipes/);
  expect((await tool(ada, 'hint', '3')).stdout).toContain('hint 1 of 2');
  for (const words of ['solution 3', 'skip 3', 'catch-up 3', 'stages', 'start 1']) {
    const { status, stderr } = await tool(ada, ...words.split(' '));
    expect([words, status, stderr]).toEqual([words, 2, expect.stringContaining('an assignment')]);
  }
  expect(ada.git('status', '--porcelain')).toBe('');
  expect(ada.git('ls-files', '*/solution.ts', '*04-maze*', '*12-tr*')).toBe(
    'exercises/01-directions/solution.ts',
  );
});

test('one solves and adds an example, one copies, and one hunts', async () => {
  const starter = ada.read(PIPES);
  ada.write(PIPES, OWN_PIPES);
  await tool(ada, 'reset', '2');
  expect(ada.read(PIPES)).toBe(starter);
  await tool(ada, 'undo');
  ada.write(TURNS, OWN_TURNS);
  ada.write(FEATURE, ada.read(FEATURE) + example('Mine', 'west', 'F', 'left'));
  ada.commit();

  ben.write(PIPES, course.read(PIPES).replaceAll('LEGEND', 'TABLE'));
  ben.write(TURNS, course.read(TURNS));
  ben.write('test/mine.test.ts', "test('Wishful', () => expect(1).toBe(2));\n");

  cy.write(PIPES, OWN_PIPES.replace('a === b ?', 'a - b === 0 ?'));
  await tool(cy, 'hunt', '3');
  cy.write(SHEET, cy.read(SHEET) + example('A bend', 'east', '7', 'right'));
  expect(JSON.parse((await tool(cy, 'drive', '3', '--json')).stdout).beat).toBe('make-it-pass');
  cy.commit();
  // This one hopes for 1 of 1.
  cy.edit('.kata.json', ', "03-turns"', '');
});

test("a mend reaches everyone, with the instructor's own note, and nobody's work is lost", async () => {
  const work = () => [ada, ben, cy].flatMap((one) => [one.read(PIPES), one.read(TURNS)]);
  const [before, sheet] = [work(), cy.read(SHEET)];
  handout.edit('README.md', /^# .*/, '# Due on Friday');
  handout.commit();
  course.write(FEATURE, course.read(FEATURE) + example('Mended', 'south', 'L', 'left'));
  course.commit();
  expect((await tool(course, 'assignment', handout.root, '1')).stderr).toContain(
    'answers to 01-directions',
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
  expect(cy.read('.kata.json')).not.toContain('03-turns');
  // With no history, the instructor's own record tells the route.
  remove(ben.path('.git'));
  ben.edit('.kata.json', '"02-pipes", ', '');
  // Given code that came with an update which this one has missed.
  remove(ben.path('src/pipes/vocabulary.ts'));

  const { stdout } = await tool(course, 'grade', '--json', ada.root, ben.root, cy.root);

  expect(JSON.parse(stdout).submissions).toMatchObject([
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
      copied: ['03-turns'],
      similar: ['02-pipes'],
      ownSpecs: { failing: ['Wishful'] },
    },
    {
      name: 'cy',
      assigned: 2,
      own: 1,
      hunts: [{ id: '03-turns', caught: 2, mistakes: 4 }],
      ownSpecs: { failing: ['A bend'] },
    },
  ]);
});

test('week 2 is of another track, so it gives none of week 1 away, and comes before it', async () => {
  expect((await tool(course, 'assignment', handout.root, '12,')).stdout).not.toContain(
    'had been homework',
  );
  expect((await tool(cy, 'update')).status).toBe(0);

  expect(cy.git('ls-files', '*/solution.ts')).toBe('exercises/01-directions/solution.ts');
  expect((await tool(cy, 'test')).stdout).toMatch(/Jigsaw ░ 0\/1[^]*12 Transforms/);
  cy.write('src/jigsaw/transforms.ts', `// Mine\n${course.read('src/jigsaw/transforms.ts')}`);
  const [marks] = JSON.parse((await tool(course, 'grade', '--json', cy.root)).stdout).submissions;
  expect(marks).toMatchObject({ route: ['12-transforms'], own: 1, given: ['01-directions'] });
});

test('week 3 needs an answer of week 1, and says so; their own code stays', async () => {
  expect((await tool(course, 'assignment', handout.root, '3,4')).stdout).toMatch(
    /02-pipes had been\s+homework/,
  );
  expect((await tool(ada, 'update')).status).toBe(0);

  expect([ada.read(PIPES), ada.read(TURNS)]).toEqual([OWN_PIPES, OWN_TURNS]);
  expect(await statusesOf(ada)).toEqual(['passed', 'passed', 'passed', 'todo']);
  const [marks] = JSON.parse((await tool(course, 'grade', '--json', ada.root)).stdout).submissions;
  expect(marks).toMatchObject({ route: ['03-turns', '04-maze'], own: 1 });
});
