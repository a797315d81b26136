import { expect, test } from '@jest/globals';
import { findExercise, findRoute } from './names';
import { courseOf } from './toy';

const TRACKS = { sums: ['01-add', '02-carry', '03-total'], words: ['04-split', '05-count'] };
const course = courseOf(TRACKS, { routes: { short: ['02', '04'] } });
const route = (words: string, of = course) =>
  findRoute(of, words.split(' ')).map(({ number }) => Number(number));

test.each(['3', '03', 'total', '03-total', 'Total'])('%s names exercise 03', (word) => {
  expect(findExercise(course, word).id).toBe('03-total');
});

test('a name that two tracks have is refused', () => {
  const twice = courseOf({ sums: ['01-count'], words: ['02-count'] });
  expect(() => findExercise(twice, 'count')).toThrow('could be 01-count or 02-count');
});

test.each([
  ['', [1, 2, 3, 4, 5]],
  ['3', [3, 4, 5]],
  ['words', [4, 5]],
  ['sums', [1, 2, 3]],
  ['5 1 3', [1, 3, 5]],
  ['1,3,5', [1, 3, 5]],
  ['short', [2, 4]],
  ['3,', [3]],
])('the route "%s"', (words, numbers) => {
  expect(route(words)).toEqual(numbers);
});

test('a route follows the order of the course', () => {
  const ordered = courseOf(TRACKS, { order: [1, 5, 2, 3, 4] });
  expect(route('5', ordered)).toEqual([5, 2, 3, 4]);
  expect(route('2 5', ordered)).toEqual([5, 2]);
});

test.each([
  ['6', 'They run from 01-add to 05-count'],
  ['wrds', 'Did you mean words?'],
  ['3 spilt', 'Did you mean 04-split?'],
])('the route "%s" is refused', (words, advice) => {
  expect(() => route(words)).toThrow(advice);
});
