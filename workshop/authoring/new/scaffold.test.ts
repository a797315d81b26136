import { expect, test } from '@jest/globals';
import { loadCourse } from '../../course/course';
import { COURSE_FILE } from '../../course/settings';
import { toyCourse } from '../../e2e/toy-course';
import { courseFaults } from '../verify/whole-course';
import { scaffold } from './scaffold';

const TOY = [{ name: 'toy', title: 'Toy' }];
const idsIn = (root: string) => loadCourse(root).exercises.map(({ id }) => id);

function toyWith(settings: object) {
  const course = toyCourse();
  course.write(COURSE_FILE, JSON.stringify({ tracks: TOY, ...settings }));
  course.commit();
  return course;
}

test('a new exercise takes the next number, and a new track is listed', async () => {
  const { root } = toyCourse();
  await scaffold(root, { track: 'big-words', name: 'word-count' });
  const { tracks, exercises, routes } = loadCourse(root);
  expect(tracks).toEqual([...TOY, { name: 'big-words', title: 'Big words' }]);
  expect(exercises.at(-1)).toMatchObject({ id: '04-word-count', title: 'Word count' });
  expect(routes).toEqual({ odd: ['01', '03'] });
});

test('it can follow any exercise, and in a course with an order it comes last in its track', async () => {
  const { root } = toyCourse();
  await scaffold(root, { track: 'words', name: 'split', after: 'one' });
  await scaffold(root, { track: 'words', name: 'count' });
  await scaffold(root, { track: 'sums', name: 'add' });
  expect(idsIn(root)).toEqual(['01-one', '04-split', '05-count', '02-two', '03-three', '06-add']);
});

test('it can be the first of a course whose tracks have all been taken out', async () => {
  const { root } = toyWith({ tracks: [] });
  await expect(scaffold(root, { track: 'toy', name: 'four' })).rejects.toThrow('Put it back');
  await scaffold(root, { track: 'words', name: 'split' });
  expect(idsIn(root)).toEqual(['04-split']);
});

test.each([
  [{ track: 'toy', name: 'two' }, 'src/toy/two.ts exists already'],
  [{ track: 'toy', name: '07-bends' }, '"07-bends" cannot be a name'],
  [{ track: '../up', name: 'four' }, '"../up" cannot be a name'],
  [{ track: 'steps', name: 'four' }, 'so a track cannot be'],
  [{ track: 'odd', name: 'four' }, 'so a track cannot be'],
  [{ track: 'toy', name: 'four', after: '9' }, 'There is no exercise 9'],
])('%j is refused, and nothing is written', async (request, message) => {
  const course = toyCourse();
  await expect(scaffold(course.root, request)).rejects.toThrow(message);
  expect(course.git('status', '--porcelain')).toBe('');
});

test('verify names what the other commands pass over', () => {
  const course = toyWith({
    tracks: [...TOY, { name: 'bare', title: 'Bare' }],
    routes: { odd: [1, 99] },
  });
  course.write('exercises/05-five/README.md', '');
  expect(courseFaults({ root: course.root, course: loadCourse(course.root) })).toEqual([
    'exercises/05-five has no exercise.json, so it is no part of the course',
    'exercises/course.json lists the track bare, which has no exercise',
    'in exercises/course.json, the route odd names "99", which is no exercise',
  ]);
});
