import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { standingJson } from './standing';
import { example, SIGN, signOf, toyWork } from '../../e2e/toy-kata';
import { remove } from '../../shared/files';
import { Guard } from '../../guard/guard';
import { lastStanding } from './driver';
import { driveIn } from './on-disk';

const { kata, course, runner, trials } = toyWork();
const [exercise] = course.exercises;
const [BELOW, ZERO] = [example('Down', -2, -1), example('Nil', 0, 0)];
const JUST_ENOUGH = 'return n === 0 ? 0 : -1';

function standingWith(body: string | undefined, ...examples: string[]) {
  if (body) kata.write(SIGN, signOf(body));
  if (examples.length > 0)
    kata.write('hunts/01-sign.feature', `Feature: Mine\n${examples.join('')}`);
  return lastStanding(driveIn(runner, trials, exercise));
}

test('it begins by making the sheet, and asking for the simplest example', async () => {
  expect(await standingWith(undefined)).toMatchObject({
    move: { kind: 'write', examples: 0, lead: { unwritten: 'signOf', rule: 'A sign is a side' } },
    caught: 0,
    mistakes: 2,
  });
  expect(kata.read('hunts/01-sign.feature')).toContain('Rule: Zero has no side');
  expect(kata.read(exercise.ownTests)).toContain("import { signOf } from '../../src/toy/sign';");
  expect(await standingWith(undefined)).toMatchObject({ move: { kind: 'write', examples: 0 } });
});

test.each([
  ['unreadable', 'Example: No Then\nGiven the number 1'],
  ['cannot-run', 'Example: Undefined\nThen it sings'],
  ['wrong', example('Wishful', 2, -1)],
])('an example that is %s is to be mended, and has no count', async (kind, text) => {
  expect(await standingWith(undefined, text)).toEqual({
    move: expect.objectContaining({ kind }),
    mistakes: 2,
    files: expect.any(Array),
  });
});

test('red, then green with a lead from their code; a save of their code hunts nothing again', async () => {
  expect(await standingWith(undefined, BELOW)).toMatchObject({ move: { kind: 'red' }, caught: 1 });
  const jobs = jest.spyOn(Guard.prototype, 'run');
  expect(await standingWith('return -1')).toMatchObject({
    move: {
      kind: 'write',
      examples: 1,
      lead: {
        rule: 'A sign is a side',
        clue: expect.stringMatching(/signOf fails this case: Above/),
        mayPass: false,
      },
    },
  });
  // Their examples, and the hidden scenarios.
  expect(jobs).toHaveBeenCalledTimes(2);
});

test('only code that fails no hidden scenario is led by a mistake, and told that it may pass', async () => {
  expect(await standingWith('return Math.sign(n)')).toMatchObject({
    move: { kind: 'write', lead: { clue: 'Try the edge.', mayPass: true } },
  });
});

test("when all are caught, the customer's examples run", async () => {
  expect(await standingWith(JUST_ENOUGH, BELOW, ZERO)).toMatchObject({ move: { kind: 'missed' } });
  expect(JSON.parse(standingJson(exercise.id, await standingWith('return Math.sign(n)')))).toEqual({
    exercise: '01-sign',
    beat: 'done',
    caught: 2,
    mistakes: 2,
    customer: 'passed',
  });
});

describe('with Jest tests for examples', () => {
  const check = (n: number, sign: number) =>
    `test('of ${n}', () => expect(signOf(${n})).toBe(${sign}));\n`;
  const withTests = (body: string, ...tests: string[]) => {
    kata.write(
      exercise.ownTests,
      `import { signOf } from '../../src/toy/sign';\n${tests.join('')}`,
    );
    return standingWith(body);
  };
  beforeAll(() => remove(kata.path(exercise.sheet)));
  afterAll(() => remove(kata.path(exercise.ownTests)));

  test.each([
    ['wrong', 'return 1', [check(2, -1)]],
    ['cannot-run', 'return 1', ['test(']],
    ['cannot-run', 'return 1', ["test('hollow', () => void signOf(1));"]],
    ['cannot-run', 'return 1', ["test('lost', () => expect(sizeOf(1)).toBe(1));"]],
    ['red', 'return 1', [check(-2, -1)]],
    ['red', 'return (', [check(-2, -1)]],
    ['write', 'return -1', [check(-2, -1)]],
    ['missed', JUST_ENOUGH, [check(-2, -1), check(0, 0)]],
    ['done', 'return Math.sign(n)', [check(-2, -1), check(0, 0)]],
  ])('the move is "%s" for: %s', async (kind, body, tests) => {
    expect(await withTests(body, ...tests)).toMatchObject({
      move: { kind },
      files: [exercise.ownTests],
    });
  });

  test('a test may be of a helper that the model answer lacks', async () => {
    const helper =
      "import { half } from '../../src/toy/sign';\ntest('half', () => expect(half(2)).toBe(1));";
    const body = 'return -1;\n}\nexport function half(n: number) {\n  return n / 2';
    expect(await withTests(body, helper, check(-2, -1))).toMatchObject({
      move: { kind: 'write' },
      caught: 1,
    });
  });

  test('both kinds count together, and a red test is red beside a green scenario', async () => {
    kata.write(exercise.sheet, `Feature: Mine\n${BELOW}`);
    expect(await withTests('return -1', check(0, 0))).toMatchObject({
      move: { kind: 'red' },
      caught: 2,
    });
  });
});

test('in an assignment, their examples run on their own code alone', async () => {
  remove(kata.path(exercise.solution));
  kata.edit('.kata.json', '"blanked"', '"assignment": true, "blanked"');
  expect(await standingWith('return 1', example('Up', 2, 1))).toMatchObject({
    move: { kind: 'write', lead: { clue: expect.stringContaining('Go below.') } },
    mistakes: 0,
  });
  expect(await standingWith('return 1', example('Wishful', 2, -1))).toMatchObject({
    move: { kind: 'red' },
  });
});
