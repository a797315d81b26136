// A participant works with the released tool, runs its `update`, and goes on with today's.

import { beforeAll, expect, test } from '@jest/globals';
import MarkdownIt from 'markdown-it';
import { ROOT } from '../files';
import { copyCourse } from './copy-course';
import { describeRelease, RELEASE, releasedFiles } from './release';
import { Scratch, scratchPath } from './scratch';
import { emptyRepository } from './toy-course';

const FEATURE = 'features/pipes/01-directions.feature';
const STEPS = 'features/steps/walker.ts';
const PROPERTY = 'test/pipes/directions.colours.test.ts';
const HUNT = 'hunts/01-directions.feature';
const [SOLVED, STAGED, BACKED_UP, HALF_DONE] = ['directions', 'pipes', 'turns', 'maze'].map(
  (name) => `src/pipes/${name}.ts`,
);

const MY_STEP = `
Then('the walker is not heading {direction}', function (this: Walker, other: Direction) {
  expectSame(this.heading === other, false);
});
`;
const MY_SCENARIO = `
    Example: My own turn
      Given a walker heading north
      When the walker goes left
      Then the walker is not heading north
`;
const MY_HUNT = `
    Example: Right of east
      Given a walker heading east
      Then south is on the walker's right
`;

let mine: Scratch;
let work: Map<string, string>;
let status: string;
let update: string;

/**
 * The released lockfile lists more than today's, so its launcher asks for `npm ci`. That would empty
 * the node_modules that a scratch repository shares, so it gets an npm that does nothing.
 */
function released(...args: string[]) {
  const npm = new Scratch(scratchPath('idle npm'));
  npm.write('npm-cli.js', '');
  const env = { npm_execpath: npm.path('npm-cli.js'), HUSKY: '0' };
  const { status, stdout, stderr } = mine.node(['workshop/bin.js', ...args], { env });
  if (status === 2) throw new Error(`The released "${args[0]}" failed:\n${stderr}`);
  return stdout;
}

/** Makes the files of the craft lessons, as each lesson last shows them whole. */
function followLessons() {
  const lessons = releasedFiles(/^exercises\/craft\/(steps|properties)\/README\.md$/);
  const blocks = new MarkdownIt().parse([...lessons.values()].join('\n'), {});
  const files = blocks.flatMap(({ info, content }) => {
    const [, path] = info.split(' ');
    return /^(import|Feature)/.test(content) ? [[path, content]] : [];
  });
  for (const [path, text] of files) mine.write(path, text);
  mine.edit(PROPERTY, "=== 1 ? 'black' : 'white'", "=== 0 ? 'white' : 'black'");
  return files.map(([path]) => path);
}

function workOnTheRelease() {
  released('start');
  mine.solve('01-directions');
  const made = followLessons();
  mine.edit(STEPS, /$/, MY_STEP);
  mine.edit(FEATURE, /$/, MY_SCENARIO);
  released('hunt', '1');
  mine.edit(HUNT, /$/, MY_HUNT);
  mine.commit();

  mine.write(BACKED_UP, '// My first try\n');
  released('skip', '3');
  mine.solve('02-pipes');
  mine.git('add', STAGED);
  mine.edit(HALF_DONE, /$/, '// Half done\n');
  mine.write('notes.txt', 'Not committed\n');
  const whole = [...made, HUNT, SOLVED, STAGED, BACKED_UP, HALF_DONE, 'notes.txt'];
  return new Map(whole.map((path) => [path, mine.read(path)]));
}

describeRelease('Updating from the release', () => {
  beforeAll(() => {
    const origin = emptyRepository();
    origin.git('fetch', '--quiet', '--update-shallow', ROOT, RELEASE);
    origin.git('reset', '--quiet', '--hard', RELEASE);
    mine = origin.clone();
    work = workOnTheRelease();
    status = mine.git('status', '--porcelain');

    origin.git('rm', '--quiet', '-r', '.');
    copyCourse(origin.root, 'all');
    origin.commit('Bring the course up to today');
    update = released('update');
  });

  test("it brings today's tool, and loses nothing: committed, staged or neither", () => {
    expect(update).toContain('Updated to the course of origin/main');
    expect(mine.git('diff', '--name-only', 'origin/main', '--', 'workshop')).toBe('');
    expect(new Map([...work.keys()].map((path) => [path, mine.read(path)]))).toEqual(work);
    expect(mine.read(STEPS)).toContain(MY_STEP);
    expect(mine.read(FEATURE)).toContain(MY_SCENARIO);
    expect(mine.git('status', '--porcelain')).toBe(status);
  });

  test('what was green is green', () => {
    expect(mine.statuses()).toEqual(['passed', 'passed', 'passed', 'todo']);
  });

  test('their own scenarios and their property still run', () => {
    const titles = 'My own turn|Three right turns make a left';
    const cucumber = mine.node([
      'node_modules/@cucumber/cucumber/bin/cucumber.js',
      '--name',
      titles,
    ]);
    expect(cucumber.stdout).toContain('2 scenarios (2 passed)');
    const property = mine.node(['node_modules/jest/bin/jest.js', 'colours']);
    expect(property.stderr).toMatch(/Tests: +1 passed, 1 total/);
  });

  test('their hunt still catches a mistake', () => {
    expect(mine.kata('hunt', '1').stdout).toMatch(/yours catch [1-9]/);
  });

  test('every released wording matches one definition, beside their own steps', () => {
    const { stdout } = mine.kata('verify', 'steps');
    // A step that only the newer version of their feature uses is unused, which does them no harm.
    expect(stdout.replace(/^ +\S+ unused step .*\n/gm, '')).toMatch(/^. steps +1\/1\n\n/);
  });

  test("today's update, run after it, keeps their scenario and their step", () => {
    expect(mine.kata('update').status).toBe(0);
    expect(mine.read(FEATURE)).toContain(MY_SCENARIO.trim());
    expect(mine.read(STEPS)).toContain(MY_STEP);
  });

  test('the backup can be restored', () => {
    expect(mine.kata('undo', '1').status).toBe(0);
    expect(mine.read(BACKED_UP)).toBe('// My first try\n');
  });

  test('the tool starts under the released package.json, and resumes their branch', () => {
    for (const [path, text] of releasedFiles(/^package\.json$/)) mine.write(path, text);
    expect(mine.kata('start').stdout).toContain('Welcome back');
  });
});
