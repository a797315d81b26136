import { expect, jest, test } from '@jest/globals';
import { standingJson } from '../../course/standing';
import { example, SIGN, signOf, toyWork } from '../../e2e/toy-kata';
import { remove } from '../../shared/files';
import { Guard } from '../../guard/guard';
import { lastStanding } from './driver';

const { kata, course, runner, trials } = toyWork();
const [exercise] = course.exercises;
const [BELOW, ZERO] = [example('Down', -2, -1), example('Nil', 0, 0)];
const JUST_ENOUGH = 'return n === 0 ? 0 : -1';

function standingWith(body: string | undefined, ...examples: string[]) {
  if (body) kata.write(SIGN, signOf(body));
  if (examples.length > 0)
    kata.write('hunts/01-sign.feature', `Feature: Mine\n${examples.join('')}`);
  return lastStanding({ exercise, runner, trials });
}

test('it begins by making the sheet, and asking for the simplest example', async () => {
  expect(await standingWith(undefined)).toMatchObject({
    move: { kind: 'write', examples: 0, lead: { unwritten: 'signOf', rule: 'A sign is a side' } },
    caught: 0,
    mistakes: 2,
  });
  expect(kata.read('hunts/01-sign.feature')).toContain('Rule: Zero has no side');
});

test.each([
  ['unreadable', 'Example: No Then\nGiven the number 1'],
  ['cannot-run', 'Example: Undefined\nThen it sings'],
  ['wrong', example('Wishful', 2, -1)],
])('an example that is %s is to be mended, and has no count', async (kind, text) => {
  expect(await standingWith(undefined, text)).toEqual({
    move: expect.objectContaining({ kind }),
    mistakes: 2,
  });
});

test('red, then green with a clue to a survivor; a save of their code hunts nothing again', async () => {
  expect(await standingWith(undefined, BELOW)).toMatchObject({ move: { kind: 'red' }, caught: 1 });
  const jobs = jest.spyOn(Guard.prototype, 'run');
  expect(await standingWith('return -1')).toMatchObject({
    move: { kind: 'write', examples: 1, lead: { clue: 'Try the edge.' } },
  });
  expect(jobs).toHaveBeenCalledTimes(1);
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

test('in an assignment, their examples run on their own code alone', async () => {
  remove(kata.path(exercise.solution));
  kata.edit('.kata.json', '"blanked"', '"assignment": true, "blanked"');
  expect(await standingWith('return 1', example('Up', 2, 1))).toMatchObject({
    move: { kind: 'write', lead: { clue: 'Go below.' } },
    mistakes: 0,
  });
  expect(await standingWith('return 1', example('Wishful', 2, -1))).toMatchObject({
    move: { kind: 'red' },
  });
});
