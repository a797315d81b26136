import { expect, test } from '@jest/globals';
import { courseOf } from './toy';
import { formatState, parseState } from './state';

const course = 'a'.repeat(40);

test('a state file reads back as it was written', () => {
  const blanked = courseOf({ pipes: ['01-directions', '02-pipes'] }).exercises;
  expect(parseState(formatState(course, blanked))).toEqual({
    format: 1,
    course,
    blanked: ['01-directions', '02-pipes'],
  });
});

test.each(['', 'null', '<<<<<<< HEAD', '{"format":1,"course":"--all","blanked":[]}'])(
  '%j is damaged',
  (text) => {
    expect(() => parseState(text)).toThrow('git restore .kata.json');
  },
);

test('a later format asks for a later tool', () => {
  expect(() => parseState('{"format":2}')).toThrow('newer Grid Kata');
});
