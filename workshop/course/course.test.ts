import { describe, expect, test } from '@jest/globals';
import { earlierInTrack, readCourse } from './course';
import { otherSpecs, specsOf } from './specs';
import { courseOf } from './toy';

const TRACKS = { sums: ['01-add', '02-carry', '23-borrow'], words: ['03-split', '04-count'] };
const ONLY_SUMS = { tracks: [{ name: 'sums', title: 'Sums' }] };
const ids = (exercises: readonly { id: string }[]) => exercises.map(({ id }) => id);

describe('the order of the course', () => {
  test('is that of the numbers, as numbers', () => {
    const { exercises } = courseOf({ sums: ['100-c', '9-a', '22-b'] });
    expect(ids(exercises)).toEqual(['9-a', '22-b', '100-c']);
  });

  test('is "order", if there is one', () => {
    const order = ['01-add', '23-borrow', '02-carry', '03-split', '04-count'];
    const course = courseOf(TRACKS, { order });
    expect(ids(course.exercises)).toEqual(order);
    expect(ids(earlierInTrack(course, course.exercises[2]))).toEqual(['01-add', '23-borrow']);
    expect(earlierInTrack(course, course.exercises[3])).toEqual([]);
  });

  test.each([
    [[1, 2, 3, 4], 'lacks 23-borrow'],
    [[1, 2, 3, 4, 23, 'add'], 'has 01-add twice'],
    [[1, 2, 3, 4, '23-burrow'], 'lacks 23-borrow'],
    ['01-add', 'must be a list of ids'],
  ])('cannot be %j', (order, message) => {
    expect(() => courseOf(TRACKS, { order })).toThrow(message);
  });
});

describe('a track that is not in "tracks"', () => {
  test('has no exercises in the course, its order or its routes', () => {
    const routes = { mixed: ['01', '03'], wordy: ['03'], gone: ['15'] };
    const course = courseOf(TRACKS, { ...ONLY_SUMS, routes, order: [23, 3, 2, 1] });
    expect(ids(course.exercises)).toEqual(['23-borrow', '02-carry', '01-add']);
    expect(course.routes).toEqual({ mixed: ['01'] });
  });

  test('leaves its numbers and names free', () => {
    const course = courseOf({ sums: ['03-count'], words: TRACKS.words }, ONLY_SUMS);
    const theirs = ['features/words/03-split.feature', 'test/words/count.test.ts'];
    const own = ['features/sums/03-more.feature', 'test/sums/count.test.ts'];
    const paths = [...theirs, ...own];
    expect(specsOf(course.exercises[0], paths)).toEqual({ features: [own[0]], tests: [own[1]] });
  });
});

test("an exercise has the specs that are named for it in its track's folder, or as mine, and then its checks", () => {
  const course = courseOf({ sums: ['03-count'] }, ONLY_SUMS);
  const features = ['features/sums/03-count.feature', 'features/03-mine.feature'];
  const tests = [
    'test/sums/count.test.ts',
    'test/count.mine.test.ts',
    'test/sums/count.more.test.ts',
    'exercises/03-count/checks.test.ts',
  ];
  const others = {
    features: ['features/mine/03-draw.feature'],
    tests: ['test/mine/count.test.ts'],
  };
  const paths = [...features, ...tests, ...others.features, ...others.tests].sort();
  expect(specsOf(course.exercises[0], paths)).toEqual({ features, tests });
  expect(otherSpecs(course, paths)).toEqual(others);
});

test.each([
  [['07-a', '07-b'], 'exercises/07-a and exercises/07-b have the same number'],
  [['07-a', '7-b'], 'have the same number'],
  [['07-a', '08-a'], 'would share src/sums/a.ts'],
  [['07b-bends'], 'exercises/07b-bends must be named with a number'],
  [['7.5-bends'], 'must be named with a number'],
  [['bends'], 'must be named with a number'],
  [[], 'The course is empty'],
])('the folders %j are refused', (sums, message) => {
  expect(() => courseOf({ sums })).toThrow(message);
});

test.each([
  [{ tracks: ['sums'] }, '"tracks" must be a list such as'],
  [{ tracks: [...ONLY_SUMS.tracks, ...ONLY_SUMS.tracks] }, 'a track is listed twice'],
  [{ routes: { short: '03' } }, '"routes" must give a list'],
])('the settings %j are refused', (settings, message) => {
  expect(() => courseOf(TRACKS, settings)).toThrow(message);
});

test.each([
  ['{ "title": "Add" }', '"title" and "track"'],
  ['null', '"title" and "track"'],
  ['{ "title": "Add", "track": "sums", "extra": "false" }', 'true or false'],
  ['{ "title": "Add", }', 'not valid JSON'],
])('an exercise.json of %s is refused', (text, message) => {
  const path = 'exercises/01-add/exercise.json';
  const read = (wanted: string) => (wanted === path ? text : JSON.stringify(ONLY_SUMS));
  expect(() => readCourse([path], read)).toThrow(new RegExp(`${path}.*${message}`));
});
