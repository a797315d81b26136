// The craft's proofs can fail. That they pass on the real pages is for `verify` to show.

import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createTwoFilesPatch } from 'diff';
import { loadCourse } from '../../course/course';
import { otherSpecs } from '../../course/specs';
import { beatsIn } from '../../course/walkthrough';
import { Scratch } from '../../e2e/scratch';
import { ROOT } from '../../shared/files';
import { changeFaults } from './change';
import { craftLessonFaults } from './craft-lesson';
import { demoFaults } from './demo';
import { lessonCodeFaults } from './lesson-code';
import { Faults, Workbench } from './workbench';

const SOURCE = 'src/pipes/directions.ts';

let repo: Scratch;
let bench: Workbench;

beforeAll(() => {
  repo = Scratch.course(['01']);
  bench = new Workbench(repo.root, loadCourse(repo.root));
});
afterAll(() => bench.close());

async function firstLines(faults: Faults) {
  const found: string[] = [];
  for await (const fault of faults) found.push(fault.split('\n')[0]);
  return found;
}

const block = (info: string, text: string) => `\`\`\`${info}\n${text}\n\`\`\`\n`;
const example = (left: string) =>
  `Example: Mine\nGiven a walker heading east\nThen ${left} is on the walker's left\n`;

test('a walkthrough with a false colour, a leap, a bare beat and another ending', async () => {
  const [exercise] = bench.course.exercises;
  const leftOf = (body: string) =>
    block('ts', `export function leftOf(heading: Direction): Direction {\n${body};\n}`);
  const lines = (count: number) => 'heading += 0;\n'.repeat(count - 1);
  const beats = beatsIn(
    [
      '### Red: Left of east is north\nWhy.',
      `### Green: wrong\nWhy.\n${leftOf('return 0')}`,
      `### Refactor: long\nWhy.\n${leftOf(`${lines(21)}return 1`)}`,
      '### Red: Left of north is west',
      `### Green: leap\nWhy.\n${leftOf(`${'heading -= 0;\n'.repeat(10)}return heading + 1`)}`,
      '### Red: Right of north is east\nWhy.',
    ].join('\n'),
  );
  const faults = await firstLines(demoFaults(bench, exercise, { page: 'page.md', beats }));
  expect(faults.map((fault) => fault.replace(/^page.md(:\d+)? | \(features.*/g, ''))).toEqual([
    '"Green: wrong" fails at "Left of east is north"',
    '"Refactor: long" is a leap: it adds 21 lines, and the most is 20',
    '"Red: Left of north is west" needs a sentence on why this is the next move',
    '"Green: leap" is a leap: it adds 11 lines, and the most is 10',
    '"Red: Right of north is east" is not the first to fail. That is "Left of south wraps round to east"',
    '"Red: Right of north is east" needs a green straight after it',
    ...['leftOf', 'rightOf', 'opposite', 'turn', 'move', 'ONE_CELL'].map(
      (name) => `leaves ${name} unlike the model answer, which has:`,
    ),
  ]);
});

test('a lesson with false colours, or that misquotes a failure', async () => {
  repo.write(
    'page.md',
    block('gherkin features/mine.feature red', `Feature: F\n${example('north')}`) +
      block('gherkin features/mine.feature green', `Feature: F\n${example('west')}`) +
      block('text shown', 'west') +
      block('text shown', 'south'),
  );
  expect(await firstLines(craftLessonFaults(bench, 'page.md'))).toEqual([
    'page.md:1 should be red, but passes',
    expect.stringContaining('should be green, but fails at "Mine"'),
    'page.md:18 is not what the failure says:',
  ]);
});

test('no exercise takes the test of "A design of your own" for its own', () => {
  const lesson = new Scratch(ROOT).read('exercises/craft/own-design/README.md');
  const paths = Array.from(lesson.matchAll(/^```ts (\S+)/gm), ([, path]) => path);
  expect(otherSpecs(loadCourse(ROOT), paths).tests).toEqual(['test/mine/maze.test.ts']);
});

function ownProject(devDependencies: object, ...blocks: string[]) {
  const manifest = JSON.stringify({ scripts: { test: 'node spec.js' }, devDependencies });
  repo.write('page.md', block('json package.json', manifest) + blocks.join(''));
  return firstLines(craftLessonFaults(bench, 'page.md'));
}

test('in a project of its own, a commit has the colour of the hook, once there is one', async () => {
  const commit = block('sh run red', 'git commit --allow-empty -m "Two words"');
  const faults = await ownProject(
    { husky: '9.1' },
    block('js spec.js', "require('jest');"),
    block('sh run green', 'git init\nnpm install'),
    commit,
    block('sh run', 'npx husky init'),
    commit,
    block('text shown', "Cannot find module 'jest'"),
    block('sh run', 'git nonsense\ngit status'),
  );
  expect(faults).toEqual([
    'page.md:11 should be red, but passes',
    'page.md:23 should be green, but fails at "git nonsense"',
  ]);
});

test.each([
  [{ husky: '^9.1' }, 'npm install', 'should pin husky to "9.1"'],
  [{ husky: '8.0' }, 'npm install', 'should pin husky to "9.1"'],
  [{ 'left-pad': '1.3' }, 'npm install', 'left-pad, which this course has not'],
  [{ husky: '9.1' }, 'npx husky init', 'No package that is installed has the command'],
  [{ husky: '9.1' }, 'npm install\nnpx jest', 'No package that is installed has the command'],
  [{}, 'npm install jest', 'cannot be tried'],
  [{}, 'git init && git status', 'cannot be tried'],
])('a project with %j cannot run %j', async (packages, commands, message) => {
  await expect(ownProject(packages, block('sh run', commands))).rejects.toThrow(message);
});

test('code in a lesson that does not work as typed', async () => {
  const [exercise] = bench.course.exercises;
  const leftOf = (body: string) =>
    `export function leftOf(heading: Direction): Direction { return ${body}; }`;
  repo.write(
    exercise.lesson,
    '## First move\nReturn `walker.left`, not `Direction.North` or `Math.PI`.\n' +
      block('ts', leftOf('left')) +
      block('ts green', leftOf('Direction.West')) +
      block('ts green', leftOf('Direction.North')) +
      block('ts aside', 'const pair: [number, number] = [1];') +
      block('ts aside', 'BigInt(0.5);'),
  );
  expect(await firstLines(lessonCodeFaults(bench, exercise))).toEqual([
    expect.stringContaining('has `walker.left` in its first move'),
    expect.stringContaining(':3 does not compile in the starter'),
    expect.stringContaining(':6 is marked green, but fails at "Left of east is north"'),
    expect.stringContaining(':12 does not compile by itself'),
    expect.stringContaining(':15 fails when it is run'),
  ]);
});

function change(figure: string, before: string, after: string) {
  const patch = (path: string, from: string, to: string) =>
    createTwoFilesPatch(`a/${path}`, `b/${path}`, from, to);
  repo.write('change/README.md', block('gherkin', example(figure)));
  repo.write(
    'change/solution.patch',
    patch('features/mine.feature', '', `Feature: F\n${example('north')}`) +
      patch(SOURCE, before, after),
  );
  return firstLines(changeFaults(bench, 'change'));
}

test('a change that needs no code, has a false figure, and breaks an old spec', async () => {
  const answer = repo.read(SOURCE);
  expect(await change('west', answer, answer.replace('by + 4', 'by'))).toEqual([
    'its examples pass without its code',
    expect.stringContaining('red: "Mine" (change/README.feature:2'),
    expect.stringContaining('red: "Right of east wraps round to south"'),
    expect.stringContaining('red: "Going right from east'),
  ]);
});

test('a patch for other code', async () => {
  await expect(change('west', 'old\n', 'new\n')).rejects.toThrow(`no longer applies to ${SOURCE}`);
});
