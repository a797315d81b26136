// The files of a new exercise. They hold a tiny example that runs, and TODO wherever it is to go.

import { Exercise } from '../../course/course';

/** The text of each file, by its path. */
export function templatesFor(exercise: Exercise): Map<string, string> {
  const { title, track, name, folder } = exercise;
  return new Map([
    [exercise.feature, feature(exercise)],
    [`features/steps/${track}/${name}.ts`, steps(exercise)],
    [exercise.source, SOURCE],
    [exercise.spec, spec(exercise)],
    [`${folder}/exercise.json`, JSON.stringify({ title, track })],
    [exercise.lesson, lesson(exercise)],
    [exercise.hints, hints(exercise)],
    [`${folder}/mistakes.yaml`, MISTAKES],
    [exercise.walkthrough, `# Walkthrough of ${exercise.number} ${title}\n`],
  ]);
}

const SOURCE = `/** TODO: the model answer. State its task here, because the starter keeps this comment. */
export function answer(text: string): string {
  return text.toUpperCase();
}
`;

const MISTAKES = `# TODO: at least two known wrong solutions, like this one. "verify" gives each its symptom.
#
# - name: the wrong case
#   scenario: A word is shouted
#   nudge: The letters came back small. Which way do you change them?
#   clue: Does a scenario of yours look at the case of the letters?
#   edits:
#     - replace: toUpperCase
#       with: toLowerCase
`;

function feature({ number, title }: Exercise): string {
  return `Feature: ${title}
  TODO: teach the idea here, then give one Rule for each fact, with its examples.

  Rule: Every letter becomes a capital

    Example: A word is shouted
      When exercise ${number} is given "hello"
      Then exercise ${number} answers "HELLO"
`;
}

function steps({ number, track, name }: Exercise): string {
  return `import { Then, When } from '@cucumber/cucumber';
import { expectSame } from '../../support/expect';
import { lazy } from '../../support/lazy';
import type { WorldOf } from '../../support/world';

const code = lazy<typeof import('../../../src/${track}/${name}')>('${track}/${name}');

type AnswerWorld = WorldOf<{ answer: string }>;

When('exercise ${number} is given {string}', function (this: AnswerWorld, text: string) {
  this.answer = code.answer(text);
});

Then('exercise ${number} answers {string}', function (this: AnswerWorld, expected: string) {
  expectSame(this.answer, expected);
});
`;
}

function spec({ track, name }: Exercise): string {
  return `import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { answer } from '../../src/${track}/${name}';
import { check } from '../support/property';

// TODO: what examples cannot say, such as a law that holds for every input.
test('No small letter is left', () => {
  check(
    fc.property(fc.string(), (text) => {
      expect(answer(text)).not.toMatch(/[a-z]/);
    }),
  );
});
`;
}

function lesson({ number, title, source, feature }: Exercise): string {
  return `# ${number} ${title}

TODO: the goal, and why it matters.

Edit [${source}](../../${source}) until
[its feature](../../${feature}) passes.

## The red you should see

TODO: what "npm test" shows on the starter.

## The idea

TODO: the one insight. The algorithm waits in the hints.

## First move

TODO: the smallest change that turns a scenario green.

## Once green

TODO: something to refactor.

## To discuss

TODO: a question, with a short answer.
`;
}

function hints({ number, title }: Exercise): string {
  return `# Hints for ${number} ${title}

## Hint 1

TODO: a question.

## Hint 2

TODO: the approach.

## Hint 3

TODO: pseudo-code.
`;
}
