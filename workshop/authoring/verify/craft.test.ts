// The craft's proofs can fail. That they pass on the real pages is for `verify` to show.

import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createTwoFilesPatch } from 'diff';
import { loadCourse } from '../../course/course';
import { Scratch } from '../../e2e/scratch';
import { Snapshot } from '../../specs/snapshot';
import { changeFaults } from './change';
import { craftLessonFaults } from './craft-lesson';
import { demoFaults } from './demo';
import { Faults } from './trial';
import { Workbench } from './workbench';

const SOURCE = 'src/pipes/directions.ts';

let repo: Scratch;
let bench: Workbench;

beforeAll(() => {
  repo = Scratch.course(['01']);
  bench = new Workbench(repo.root, loadCourse(repo.root));
});
afterAll(() => bench.close());

async function firstLines(faults: Faults) {
  const specs = () => new Snapshot(bench.sandbox.root, ['features', 'test']).hashOf();
  const before = specs();
  const found: string[] = [];
  for await (const fault of faults) found.push(fault.split('\n')[0]);
  expect(specs()).toBe(before);
  return found;
}

const block = (info: string, text: string) => `\`\`\`${info}\n${text}\n\`\`\`\n`;
const example = (left: string) =>
  `Example: Mine\nGiven a walker heading east\nThen ${left} is on the walker's left\n`;

test('a demo with a false colour, or that stops short of the model answer', async () => {
  const [exercise] = bench.course.exercises;
  const leftOf = (body: string) =>
    block('ts', `export function leftOf(heading: Direction): Direction { return ${body}; }`);
  repo.write(
    exercise.lesson,
    `### Red: Left of east is north\n### Green: wrong\n${leftOf('0')}` +
      `### Green: right\n${leftOf('heading + 1')}### Red: Left of north is west\n`,
  );
  expect(await firstLines(demoFaults(bench, exercise))).toEqual([
    expect.stringContaining('"Green: wrong" fails at "Left of east is north"'),
    '"Red: Left of north is west" is green',
    `no red reaches the end of ${exercise.feature}`,
    ...['leftOf', 'rightOf', 'opposite', 'turn', 'move', 'ONE_CELL'].map(
      (name) => `${exercise.lesson} leaves ${name} unlike the model answer`,
    ),
  ]);
});

test('a lesson with false colours, or that misquotes a failure', async () => {
  repo.write(
    'page.md',
    block('gherkin features/mine.feature red', `Feature: F\n${example('north')}`) +
      block('gherkin features/mine.feature green', `Feature: F\n${example('west')}`) +
      block('text shown', 'expected   west') +
      block('text shown', 'expected   east'),
  );
  expect(await firstLines(craftLessonFaults(bench, 'page.md'))).toEqual([
    'page.md:1 should be red, but passes',
    expect.stringContaining('should be green, but fails at "Mine"'),
    'page.md:18 is not what the failure says:',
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
    expect.stringContaining('red: "Mine" (features/check-figures.feature'),
    expect.stringContaining('red: "Right of east wraps round to south"'),
    expect.stringContaining('red: "Going right from east'),
  ]);
});

test('a patch for other code', async () => {
  await expect(change('west', 'old\n', 'new\n')).rejects.toThrow(`no longer applies to ${SOURCE}`);
});
