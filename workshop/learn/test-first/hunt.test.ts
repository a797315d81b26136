import { stripVTControlCharacters } from 'node:util';
import { expect, test } from '@jest/globals';
import { example, SIGN, toyWork } from '../../e2e/toy-kata';
import { huntView } from './hunt-view';
import { hunt } from './hunt';
import { beginExamples, targetIn } from './on-disk';

const { kata, course, trials } = toyWork();
const [exercise] = course.exercises;
const SHEET = 'hunts/01-sign.feature';
const [ABOVE, BELOW, ZERO] = [example('Up', 2, 1), example('Down', -2, -1), example('Nil', 0, 0)];

async function huntWith(...examples: string[]) {
  const found = await hunt(trials.trial, targetIn(kata.root, exercise), (path) =>
    path === SHEET ? `Feature: Mine\n${examples.join('')}` : undefined,
  );
  return stripVTControlCharacters(huntView(exercise, found));
}

test('the first hunt makes a file of Rules and steps, and one for tests, and replaces none', async () => {
  await beginExamples(trials, exercise);
  const blank = kata.read(SHEET);
  expect(blank).toContain('\n  Rule: Zero has no side\n');
  expect(blank).toMatch(/^# +Given the number __\n# +When it is negated$/m);
  expect(blank).not.toMatch(/^ *(Example|Scenario)|its size/m);
  expect(kata.git('status', '--porcelain')).toBe(`?? hunts/\n?? ${exercise.ownTests}`);
  kata.write(SHEET, '# Mine\n');
  await beginExamples(trials, exercise);
  expect(kata.read(SHEET)).toBe('# Mine\n');
});

test('a file with no examples is reported as such', async () => {
  expect(await huntWith()).toContain('no examples yet');
});

test('none caught: each survivor has a clue, and neither its name nor its code shows', async () => {
  const view = await huntWith(ABOVE);
  expect(view).toMatch(/yours catch 0 of 2[^]*Clue: Go below[^]*Clue: Try the edge/);
  expect(view).not.toMatch(/no minus|zero is above|\? 1/);
});

test('some caught, while the exercise has a syntax error: it says by what', async () => {
  kata.write(SIGN, 'export function (');
  expect(await huntWith(ABOVE, BELOW)).toMatch(
    /yours catch 1 of 2[^]*Caught: no minus\n +by "Down"\n\n[^]*Clue: Try the edge/,
  );
  expect(kata.read(SIGN)).toBe('export function (');
});

test('all caught', async () => {
  const view = await huntWith(BELOW, ZERO);
  expect(view).toContain('yours catch 2 of 2');
  expect(view).not.toContain('Clue');
});

test('a scenario that the model answer fails is wrong, and catches nothing', async () => {
  const view = await huntWith(BELOW, example('Wishful', 2, -1));
  expect(view).toMatch(/your scenario is wrong\n.*fails 1 of your 2[^]*expected +-1\n +model +1/);
  expect(view).not.toMatch(/Caught|yours/);
});

test('a step that lacks its Given names it', async () => {
  expect(await huntWith('Example: Lost\nThen its sign is 0\n')).toMatch(
    /needs another before it[^]*Given the number/,
  );
});

test('an undefined step is reported as such, and counts once the participant defines it', async () => {
  const own = 'Example: Mine\nThen zero is special\n';
  expect(await huntWith(own)).toMatch(/cannot run yet[^]*> Then zero is special\s+Undefined step/);

  kata.write('features/steps/mine.ts', "Then('zero is special'");
  expect(await huntWith(own)).toMatch(/cannot run yet.*Syntax error.*mine\.ts:1/s);

  kata.write(
    'features/steps/mine.ts',
    `import assert from 'node:assert';
     import { Then } from '@cucumber/cucumber';
     import { signOf } from '../../src/toy/sign';
     Then('zero is special', () => assert.equal(signOf(0), 0));`,
  );
  expect(await huntWith(own)).toMatch(/yours catch 1 of 2.*zero is above\n +by "Mine"/s);
});

test.each(['given the number 2\nThen its sign is 1', 'given the number 2\nthen its sign is 1'])(
  'a keyword with no capital is named: %j',
  async (steps) => {
    expect(await huntWith(`Example: Small\n${steps}\n`)).toContain('begins with "Given"');
  },
);
