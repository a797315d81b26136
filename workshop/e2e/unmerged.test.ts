// What `update` says and does when it cannot simply take the new files, or finds none.

import { expect, test } from '@jest/globals';
import { enterWorkBranch } from '../branches/work-branch';
import { ROOT } from '../files';
import { Scratch } from './scratch';
import { FEATURE, gitOf, toyCourse } from './toy-course';

const example = (title: string, sum: number) => `\n  Example: ${title}\n    Then it is ${sum}\n`;
const feature = (...examples: string[]) => `Feature: One\n${examples.join('')}`;

/** The toy course has no tool, so this one is run in its folder. */
const update = (folder: Scratch, ...args: string[]) =>
  folder.node([`${ROOT}/workshop/bin.js`, 'update', ...args]);

async function classOfOne() {
  const course = toyCourse();
  course.write(FEATURE, feature(example('Given', 1)));
  course.write('steps.ts', 'given\n');
  course.write('support.ts', 'given\n');
  course.commit();
  const mine = course.clone();
  await enterWorkBranch(gitOf(mine), []);
  mine.write(FEATURE, feature(example('Given', 1), example('Mine', 5)));
  course.write(FEATURE, feature(example('Given', 2), example('New', 3)));
  return { course, mine };
}

const JOINED = feature(example('Given', 2), example('New', 3), example('Mine', 5));

test('a mend joins their examples, and what cannot be merged is named until it is settled', async () => {
  const { course, mine } = await classOfOne();
  for (const path of ['steps.ts', 'support.ts']) {
    mine.write(path, 'mine\n');
    course.write(path, 'mended\n');
  }
  course.commit();

  expect(update(mine).stdout).toContain('yours are kept:\n  steps.ts\n  support.ts\nTo compare');
  expect(mine.read(FEATURE)).toBe(JOINED);
  const head = mine.git('rev-parse', 'HEAD');
  expect(update(mine).stdout).toMatch(/no newer course[^]*kept:\n {2}steps.ts\n {2}support.ts\n/);
  expect(mine.git('rev-parse', 'HEAD')).toBe(head);

  // Back at the version that they were given, a file can follow the course again.
  mine.write('support.ts', 'given\n');
  course.write('notes.md', 'later\n');
  course.commit();
  expect(update(mine).stdout).toContain('yours are kept:\n  steps.ts\nTo compare');
  expect([mine.read('steps.ts'), mine.read('support.ts')]).toEqual(['mine\n', 'mended\n']);

  expect(update(mine, '--keep-mine').stdout).toBe('Settled, as you have them:\n  steps.ts\n');
  expect(update(mine).stdout).not.toContain('steps.ts');
  expect(mine.read('steps.ts')).toBe('mine\n');
});

test('a mend that version 0.1.0 left out arrives with the next update', async () => {
  const { course, mine } = await classOfOne();
  const theirs = mine.read(FEATURE);
  mine.commit();
  course.commit();
  update(mine);
  // That version kept their file, and wrote no list.
  mine.write(FEATURE, theirs);
  mine.git('add', FEATURE);
  gitOf(mine).run(['commit', '--quiet', '--amend', '--message', 'Update the course']);

  expect(update(mine).stdout).toContain(`Merged now, from an earlier update:\n  ${FEATURE}`);
  expect(mine.read(FEATURE)).toBe(JOINED);
});

test('in a fork, update says what it compared with, and how to name the right source', async () => {
  const course = toyCourse();
  const fork = course.clone();
  const mine = fork.clone();
  await enterWorkBranch(gitOf(mine), []);
  course.edit(FEATURE, 'first', 'mended');
  course.commit();

  const { stdout } = update(mine);
  expect(stdout).toContain(`Compared with origin/main (${fork.root}, commit `);
  expect(stdout).toContain('git remote add upstream URL');

  fork.git('branch', '--move', 'main', 'trunk');
  const { status, stderr } = update(mine);
  expect(status).toBe(2);
  expect(stderr).toMatch(/has no branch main[^]*remote add upstream[^]*update origin\/trunk\n$/);

  mine.git('remote', 'add', 'upstream', course.root);
  expect(update(mine).stdout).toContain('Updated to the course of upstream/main');
  expect(mine.read(FEATURE)).toContain('mended');
});
