import { stripVTControlCharacters as plain } from 'node:util';
import { expect, test } from '@jest/globals';
import { courseOf } from '../../course/toy';
import { NO_RUN, notRun, resultOf } from '../../course/verdict';
import { afterCommit } from './coach';
import { progressBars } from './progress';

const ids = ['01-a1', '02-a2', '03-a3', '04-b1'];
const course = courseOf({ a: ids.slice(0, 3), b: ids.slice(3) });
const verdict = {
  exercises: ids.map((id, index) => (index < 2 ? resultOf(id, NO_RUN, NO_RUN) : notRun(id))),
  others: notRun('others'),
};

test.each([
  [undefined, 'A ██░ 2/3   B ░ 0/1', '2 of 4'],
  [[], 'A ██░ 2/3   B ░ 0/1', '2 of 4'],
  [['02-a2', '04-b1'], 'A █ 1/1   B ░ 0/1', '1 of 2'],
  [['04-b1'], 'B ░ 0/1', '0 of 1'],
])('the bars and the commit hook count the route %j', (route, bars, done) => {
  expect(plain(progressBars(course, { ...verdict, route }))).toBe(bars);
  expect(afterCommit(course, { ...verdict, route }, undefined, false, [])).toContain(
    `${done} exercises done.`,
  );
});
