import { expect, test } from '@jest/globals';
import { ROOT } from '../files';
import { loadCourse } from './course';
import { findExercise, findRoute } from './names';

const course = loadCourse(ROOT);
const route = (words: string) =>
  findRoute(course, words.split(' ')).map(({ number }) => Number(number));
const from = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, n) => first + n);

test.each(['3', '03', 'turns', '03-turns', 'Turns'])('%s names exercise 03', (word) => {
  expect(findExercise(course, word).id).toBe('03-turns');
});

test.each([
  ['', from(1, 22)],
  ['12', from(12, 22)],
  ['jigsaw', from(12, 22)],
  ['pipes', from(1, 11)],
  ['17 3 15', [3, 15, 17]],
  ['3,15,17', [3, 15, 17]],
  ['short', [3, 15, 17]],
  ['3,', [3]],
])('the route "%s"', (words, numbers) => {
  expect(route(words)).toEqual(numbers);
});

test.each([
  ['23', 'They run from 01-directions to 22-search'],
  ['jigsw', 'Did you mean jigsaw?'],
  ['3 egdes', 'Did you mean 15-edges?'],
])('the route "%s" is refused', (words, advice) => {
  expect(() => route(words)).toThrow(advice);
});
