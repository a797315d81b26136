// The files of a new exercise. They hold a tiny example that runs, and TODO wherever it is to go.

import { Exercise } from '../../course/course';

/** The text of each file, by its path. */
export function templatesFor(exercise: Exercise): Map<string, string> {
  const { title, track, name, folder } = exercise;
  return new Map([
    [exercise.feature, feature(exercise)],
    [`features/${track}/steps/${name}.ts`, steps(exercise)],
    [exercise.source, SOURCE],
    [exercise.spec, spec(exercise)],
    [exercise.checks, checks(exercise)],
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
      Then exercise ${number} turns "hello" into "HELLO"
`;
}

function steps({ number, track, name }: Exercise): string {
  return `import { Then } from '@cucumber/cucumber';
import { expect } from 'expect';
import { answer } from '../../../src/${track}/${name}';

Then('exercise ${number} turns {string} into {string}', function (text: string, expected: string) {
  expect(answer(text)).toBe(expected);
});
`;
}

function spec({ track, name }: Exercise): string {
  return `import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { answer } from '../../src/${track}/${name}';

// TODO: what a good developer would write beside the file: a few cases, and a law or two.
describe('answer', () => {
  test('leaves digits as they are', () => {
    expect(answer('r2d2')).toBe('R2D2');
  });

  test('leaves no small letter', () => {
    fc.assert(
      fc.property(fc.string(), (text) => {
        expect(answer(text)).not.toMatch(/[a-z]/);
      }),
    );
  });
});
`;
}

function checks({ track, name }: Exercise): string {
  return `import { expect, test } from '@jest/globals';
import { answer } from '../../src/${track}/${name}';
import '../../workshop/api';

// TODO: what only a wrong solution fails, such as purity or size. If nothing, delete this file.
test('answer is pure', () => {
  expect(answer).toBePureOn(['one'], ['two']);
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
