// What `assignment` puts in a repository. homework.test.ts has what students then do with it.

import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { loadCourse } from '../../course/course';
import { Scratch, scratchPath } from '../../e2e/scratch';
import { statusesOf, tool } from '../../e2e/warm-tool';

const course = Scratch.course('all');
const made = new Scratch(scratchPath());
const { exercises } = loadCourse(course.root);
const isSolved = ({ solution }) => existsSync(made.path(solution));
const paths = () => made.git('ls-files').split('\n');

beforeAll(async () => {
  expect(await tool(course, 'assignment', made.root, 'half-day')).toMatchObject({
    status: 0,
    stderr: '',
  });
});

test('only what the route needs is solved', () => {
  expect(
    exercises
      .filter(isSolved)
      .map(({ number }) => number)
      .join(' '),
  ).toBe('02 04 05 06 08 12 16');
});

/** Not the tool's own way to find a leak: this looks for any run of tokens, wherever it begins. */
function runsOf(text: string, length = 14) {
  const tokens = text.match(/\w+|[^\w\s;]/g) ?? [];
  return tokens.slice(length - 1).map((_, start) => tokens.slice(start, start + length).join(' '));
}

test('no git object has a part of any other answer, but for 01, which is typed along', () => {
  const objects = made.git('cat-file', '--batch-all-objects', '--batch');
  const handedOut = new Set(runsOf(objects));
  const known = new Set(exercises.flatMap(({ source }) => runsOf(made.read(source))));
  const found = exercises
    .slice(1)
    .filter((exercise) => !isSolved(exercise))
    .flatMap(({ id, source }) => {
      const bodies = course
        .read(source)
        .replace(/\/\/.*|\/\*[^]*?\*\//g, '')
        .match(/(?<=^(export )?function[^]*?\{$)[^]*?^\}/gm);
      const runs = bodies.flatMap((body) => runsOf(body)).filter((run) => !known.has(run));
      const leaked = runs.filter((run) => handedOut.has(run));
      expect(runs).not.toEqual([]);
      // A loop over a grid is the same in any program.
      return leaked.length > runs.length / 10
        ? [`${id}: ${leaked.length} of ${runs.length}: ${leaked[0]}`]
        : [];
    });
  expect(found).toEqual([]);
  expect(objects).not.toMatch(/-area - loop/);
});

test('nor does it have a third hint, a walkthrough, an edit or a test of the tool', () => {
  const answers = /walkthrough\.md|alternatives|\.patch|^workshop\/(e2e\/|.*\.test\.ts)/;
  expect(paths().filter((path) => answers.test(path))).toEqual([]);
  expect(made.read('exercises/03-turns/mistakes.yaml')).not.toContain('replace:');
  expect(made.read('exercises/03-turns/hints.md').match(/^## .*/gm)).toEqual([
    '## Hint 1',
    '## Hint 2',
  ]);
});

test("the course's specs run there, up to the first exercise that is left to write", async () => {
  const copy = made.clone();
  copy.write(exercises[0].source, course.read(exercises[0].source));
  expect(await statusesOf(copy)).toEqual(['passed', 'passed', 'todo']);
});

test('no page has a dead link', () => {
  const dead = paths()
    .filter((path) => path.endsWith('.md'))
    .flatMap((page) =>
      [...made.read(page).matchAll(/\]\((?!http|#)([^)#]+)/g)]
        .map(([, target]) => posix.join(posix.dirname(page), target))
        .filter((path) => !existsSync(made.path(path))),
    );
  expect(dead).toEqual([]);
});
