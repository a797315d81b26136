import { describe, expect, test } from '@jest/globals';
import { courseOf } from '../../course/toy';
import { NO_RUN, notRun, resultOf } from '../../course/verdict';
import { afterCommit } from './coach';
import { exerciseList } from './progress';
import { textOf, verdictPage } from './screen';

const course = courseOf({ sums: ['01-add', '02-take'] });
const [add, take] = course.exercises;
const problem = { kind: 'wrong', message: 'expected 1', trace: [] };
const failure = { title: 'One less', at: { file: take.feature }, problem, output: '' };
const passed = resultOf(add.id, NO_RUN, NO_RUN);
const failed = resultOf(take.id, { passed: 0, total: 1, failures: [failure] }, NO_RUN);
const green = { exercises: [passed, notRun(take.id)], others: notRun('others') };
const red = { ...green, exercises: [passed, failed] };
const errorIn = ({ source }) => ({ file: source, line: 1, column: 1, message: 'Bad type' });

function screen(verdict, findings, more = {}) {
  const scene = { course, verdict, inHand: add, setting: { skip: '' }, prompt: '', ...more };
  return textOf(verdictPage(scene, { advice: { nudges: ['Is it so?'] }, ...findings }));
}

describe('on green', () => {
  test('the type check is pending until it has ended', () => {
    expect(screen(green, { hasChanges: true })).toMatch(/is green.\n[^]*Checking the types…$/);
    expect(screen(green, { typeErrors: [] })).not.toContain('Checking');
  });

  test('it is a moment to commit only if there is something to commit', () => {
    expect(screen(green, { typeErrors: [], hasChanges: true })).toContain('good moment to commit');
    expect(screen(green, { typeErrors: [], hasChanges: false })).not.toContain('commit');
  });

  test('a type error takes the place of "green" in the headline, the hook and the list', () => {
    const typeErrors = [errorIn(add)];
    const texts = [
      screen(green, { typeErrors, hasChanges: true }),
      afterCommit(course, green, add, false, typeErrors),
      exerciseList(course, green, [], typeErrors),
    ];
    for (const text of texts) {
      expect(text).toMatch(/specs pass, but the types .*do not/);
      expect(text).not.toMatch(/green|commit/i);
    }
  });

  test('one in an unfinished exercise does not', () => {
    expect(screen(green, { typeErrors: [errorIn(take)] })).toMatch(/is green[^]*in other files/);
  });

  test("ESLint's findings are things to tidy", () => {
    expect(screen(green, { typeErrors: [], untidy: [errorIn(add)] })).toMatch(/To tidy.*\n.*Bad/);
  });
});

test('on red, the type errors of the file in hand come before the nudge, and others after it', () => {
  expect(screen(red, { typeErrors: [errorIn(add), errorIn(take)] })).toMatch(
    /take.ts:1:1 Bad type[^]*Is it so\?[^]*01 Add: the specs pass, but the types do not[^]*add.ts:1:1/,
  );
});

test('a syntax error is not shown again as a type error', () => {
  const syntax = { kind: 'syntax', message: 'Syntax error', trace: [errorIn(take)] };
  const failures = [{ ...failure, problem: syntax }];
  const exercises = [passed, resultOf(take.id, { passed: 0, total: 1, failures }, NO_RUN)];
  const shown = (error) => screen({ ...red, exercises }, { typeErrors: [error] });
  expect(shown(errorIn(take))).not.toContain('Bad type');
  expect(shown({ ...errorIn(take), line: 2 })).toContain('Bad type');
});

test('a scenario that is to be copied is shown as it is typed', () => {
  const steps = [
    { text: 'Then it is:', argument: ['S7', 'LJ'], isDocString: true },
    { text: 'And it has:', argument: ['| a |'] },
  ];
  const failures = [{ ...failure, steps, failedStep: 0 }];
  const exercises = [passed, resultOf(take.id, { passed: 0, total: 1, failures }, NO_RUN)];
  expect(screen({ ...red, exercises }, {}, { setting: { isToCopy: true } })).toMatch(
    /^ +Then it is:\n +"""\n +S7\n +LJ\n +"""\n +And it has:\n +\| a \|$/m,
  );
});

test.each([
  [[], 'every exercise is green'],
  [[add.id], 'every exercise of your route is green'],
])('the closing screen of the route %j says that %s', (route, words) => {
  expect(screen({ ...green, route }, {}, { inHand: undefined })).toContain(words);
});
