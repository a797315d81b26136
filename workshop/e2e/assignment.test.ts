// What `assignment` puts in a repository. homework.test.ts has what students then do with it.

import { expect, test } from '@jest/globals';
import { secretOf } from '../marking/assignment/quotes';
import { quotedIn } from '../marking/assignment/leaks';
import { loadCourse } from '../course/course';
import { Scratch, scratchPath } from './scratch';

test('no git object of an assignment has an expression of any model answer, but for 01, which is typed along', () => {
  const course = Scratch.course('all');
  const made = new Scratch(scratchPath());
  const { exercises } = loadCourse(course.root);

  expect(course.kata('assignment', made.root)).toMatchObject({ status: 0, stderr: '' });

  const objects = made.git('cat-file', '--batch-all-objects', '--batch');
  const found = exercises.slice(1).flatMap((exercise) => {
    const { expressions } = secretOf(exercise, course.read(exercise.source), '');
    expect(expressions).not.toEqual([]);
    return quotedIn(objects, expressions).map((expression) => `${exercise.id}: ${expression}`);
  });
  expect(found).toEqual([]);
  const answers = /solution\.|walkthrough\.md|alternatives|^workshop\/(e2e\/|.*\.test\.ts)/;
  const paths = made.git('ls-files').split('\n');
  expect(paths.filter((path) => answers.test(path) && !path.endsWith('.command.ts'))).toEqual([]);
  expect(made.read('exercises/03-turns/mistakes.yaml')).not.toContain('replace:');
});
