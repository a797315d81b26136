import { expect, test } from '@jest/globals';
import { ROOT } from '../files';
import { loadCourse } from './course';
import { formatState, parseState } from './state';

const course = 'a'.repeat(40);

test('a state file reads back as it was written', () => {
  const blanked = loadCourse(ROOT).exercises.slice(0, 2);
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
