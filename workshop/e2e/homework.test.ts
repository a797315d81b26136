// Marked homework from start to finish, as docs/instructors.md runs it. Each test goes on from the last.

import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { remove } from '../shared/files';
import { Scratch, scratchPath } from './scratch';

const [PIPES, TURNS] = ['src/pipes/pipes.ts', 'src/pipes/turns.ts'];
const FEATURE = 'features/pipes/03-turns.feature';
const OWN_FEATURE = 'features/pipes/03-turns.mine.feature';
const SHEET = 'hunts/03-turns.feature';
const course = Scratch.course(['01', '02', '03']);
const handout = new Scratch(scratchPath('homework'));
let ada: Scratch, ben: Scratch, cy: Scratch;

const OWN_PIPES = `import { Direction, Pipe, PIPES } from './vocabulary';
const SIDES = { '-': [0, 2], '|': [1, 3], L: [0, 1], J: [1, 2], '7': [2, 3], F: [0, 3] };
export const openingsOf = (pipe: Pipe) => [...SIDES[pipe]];
export const opensTo = (pipe: Pipe, side: Direction) => SIDES[pipe].includes(side);
export const otherEnd = (pipe: Pipe, side: Direction) =>
  opensTo(pipe, side) ? SIDES[pipe].find((other) => other !== side) : undefined;
export const pipeJoining = (a: Direction, b: Direction) =>
  a === b ? undefined : PIPES.find((pipe) => opensTo(pipe, a) && opensTo(pipe, b));
`;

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

test('the instructor hands out two exercises, and a copy is red and has no answers', () => {
  expect(course.kata('assignment', handout.root, '2,3')).toMatchObject({ status: 0, stderr: '' });
  [ada, ben, cy] = [
    templateCopy('ada', 'main'),
    templateCopy('ben', 'master'),
    templateCopy('cy', 'work'),
  ];

  expect(ada.kata('start').stdout).toMatch(/assignment.* main\.\n[^]* 0\/2[^]*02 Pipes/);
  expect(ada.kata('hint', '3').stdout).toContain('hint 1 of 3');
  for (const words of ['solution 3', 'skip 3', 'catch-up 3', 'stages', 'start 1']) {
    const { status, stderr } = ada.kata(...words.split(' '));
    expect([words, status, stderr]).toEqual([words, 2, expect.stringContaining('an assignment')]);
  }
  expect(ada.git('status', '--porcelain')).toBe('');
});

test('one solves and adds an example, one copies, and one hunts', () => {
  const starter = ada.read(PIPES);
  ada.write(PIPES, OWN_PIPES);
  ada.kata('reset', '2');
  expect(ada.read(PIPES)).toBe(starter);
  ada.kata('undo');
  // Four lines: what anyone may write.
  ada.write(TURNS, course.read(TURNS).replace(/^\/\/.*\n/gm, ''));
  ada.write(FEATURE, ada.read(FEATURE) + example('Mine', 'west', 'F', 'left'));
  ada.commit();

  ben.write(PIPES, course.read(PIPES).replaceAll('LEGEND', 'TABLE'));
  ben.write(TURNS, course.read(TURNS));
  ben.write('test/mine.test.ts', "test('Wishful', () => expect(1).toBe(2));\n");

  cy.write(PIPES, OWN_PIPES);
  cy.kata('hunt', '3');
  cy.write(SHEET, cy.read(SHEET) + example('A bend', 'east', '7', 'right'));
  expect(JSON.parse(cy.kata('drive', '3', '--json').stdout).beat).toBe('make-it-pass');
  cy.commit();
  // This one hopes for 1 of 1.
  cy.edit('.kata.json', ', "03-turns"', '');
});

test("a mend reaches everyone, with the instructor's own note, and nobody's work is lost", () => {
  const work = () => [ada, ben, cy].flatMap((one) => [one.read(PIPES), one.read(TURNS)]);
  const [before, sheet] = [work(), cy.read(SHEET)];
  handout.edit('README.md', /^# .*/, '# Due on Friday');
  handout.commit();
  course.write(FEATURE, course.read(FEATURE) + example('Mended', 'south', 'L', 'left'));
  course.commit();
  expect(course.kata('assignment', handout.root, '1').stderr).toContain('answers to 01-directions');
  expect(course.kata('assignment', handout.root).stdout).toContain('has a new commit');
  expect(course.kata('assignment', handout.root).stdout).toContain('is up to date');

  expect(ada.kata('update').stdout).toContain('git remote add upstream URL');
  for (const one of [ada, ben, cy]) {
    one.git('remote', 'add', 'upstream', handout.root);
    expect(one.kata('update')).toMatchObject({ status: 0, stderr: '' });
    expect(one.read(FEATURE)).toContain('Example: Mended');
    expect(one.read('README.md')).toContain('Due on Friday');
  }

  expect([work(), cy.read(SHEET)]).toEqual([before, sheet]);
  expect(ada.read(OWN_FEATURE)).toContain('Example: Mine');
  expect(existsSync(ben.path('test/mine.test.ts'))).toBe(true);
  expect(ada.kata('update').stdout).toContain('no newer course');
});

test('the marks are for own work out of the route that the instructor names', () => {
  expect(cy.read('.kata.json')).not.toContain('03-turns');
  // Given code that came with an update which this one has missed.
  remove(ben.path('src/pipes/vocabulary.ts'));

  const { stdout } = course.kata('grade', '--json', '--route=2,3', ada.root, ben.root, cy.root);

  expect(JSON.parse(stdout).submissions).toMatchObject([
    {
      name: 'ada',
      assigned: 2,
      own: 2,
      notes: [],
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
