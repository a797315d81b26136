import { expect, test } from '@jest/globals';
import { didYouMean, wordsOf } from './wording';

const types = new Map([
  ['pipe', '"([-|LJ7F])"'],
  ['turn', 'left|right|straight'],
]);
const expressions = [
  'the walker goes {turn}',
  'the walker enters a/an {pipe} pipe',
  'the loop is {int} cell(s) long',
  'the walker carries straight on',
];

test.each([
  ['the walker enters a - pipe', `${expressions[1]}\n  {pipe} goes in double quotes`],
  ['the walker goes lfet', `${expressions[0]}\n  {turn} takes left, right, straight`],
  ['the loop is 14000 long', expressions[2]],
])('the step nearest to %j is offered', (text, offer) => {
  expect(didYouMean(text, expressions, types)).toBe(`Did you mean: ${offer}`);
});

test.each(['the walker goes straight on', 'it goes straight on'])(
  '%j may mean "carries"',
  (text) => {
    expect(didYouMean(text, expressions, types)).toContain(expressions[3]);
  },
);

test('a step that is like no other gets no offer', () => {
  expect(didYouMean('all is well', expressions, types)).toBeUndefined();
});

test.each([
  ['left|right', ['left', 'right']],
  ['(?:up|down)(?:, (?:up|down))*', ['up', 'down']],
  ['(?:red|blue) ball', []],
  ['"([-|LJ7F])"', []],
])('the words of %s are %j', (source, words) => {
  expect(wordsOf(source)).toEqual(words);
});
