// What `update` says and does when both sides have changed a file, or when it finds nothing new.

import { expect, test } from '@jest/globals';
import { migrateBranch, needsMigrating } from '../migration/migration';
import { enterWorkBranch } from '../work/work-branch';
import { inProcess } from '../../e2e/in-process';
import { Scratch } from '../../e2e/scratch';
import { FEATURE, gitOf, toyCourse } from '../../e2e/toy-course';

const example = (title: string, sum: number) => `\n  Example: ${title}\n    Then it is ${sum}\n`;
const feature = (...examples: string[]) => `Feature: One\n${examples.join('')}`;

const update = ({ root }: Scratch) => inProcess(['update'], { root });

const OWN = 'features/toy/01-one.mine.feature';

async function classOfOne() {
  const course = toyCourse();
  course.write('package-lock.json', '{}');
  course.write(FEATURE, feature(example('Given', 1)));
  course.write('notes.md', 'given\n');
  course.commit();
  const mine = course.clone();
  await enterWorkBranch(gitOf(mine), []);
  mine.write(FEATURE, feature(example('Given', 1), example('Mine', 5)));
  course.write(FEATURE, feature(example('Given', 2), example('New', 3)));
  return { course, mine };
}

test("the course's version wins, and theirs moves to a file that the screen names", async () => {
  const { course, mine } = await classOfOne();
  mine.write('notes.md', 'mine\n');
  mine.write('notes.md.yours', 'from an earlier time\n');
  course.write('notes.md', 'mended\n');
  course.commit();

  const { stdout } = await update(mine);

  expect(stdout).toContain(`a file of your own:\n  ${FEATURE} → ${OWN}\n`);
  expect(stdout).toContain('are not loaded:\n  notes.md → notes.md.yours-2\n');
  expect([FEATURE, OWN, 'notes.md', 'notes.md.yours-2'].map((path) => mine.read(path))).toEqual([
    course.read(FEATURE),
    `Feature: One (mine)\n${example('Mine', 5)}`,
    'mended\n',
    'mine\n',
  ]);
  expect(needsMigrating(gitOf(mine))).toBe(false);
});

test('an example that would merge well, but under another Background, moves with its own', async () => {
  const { course, mine } = await classOfOne();
  const under = (sum: number) => `\n  Background:\n    Given it was ${sum}\n${example('Given', 1)}`;
  course.write(FEATURE, feature(under(1)));
  course.commit();
  mine.git('restore', FEATURE);
  await update(mine);
  mine.edit(FEATURE, /$/, example('Mine', 5));
  course.write(FEATURE, feature(under(2)));
  course.commit();

  await update(mine);

  expect(mine.read(OWN)).toMatch(/Given it was 1\n\n {2}Example: Mine\n/);
});

test('a feature that version 0.1.0 left half merged is taken apart, once', async () => {
  const { course, mine } = await classOfOne();
  mine.write(FEATURE, feature(example('Given', 5)));
  mine.commit();
  course.commit();
  await update(mine);
  const mark = '\n  # Your version. The course changed this example too: keep one, or both.';
  mine.git('rm', '--quiet', OWN);
  mine.write(FEATURE, course.read(FEATURE) + mark + example('Given', 5));
  mine.git('add', FEATURE);
  gitOf(mine).run(['commit', '--quiet', '--amend', '--message', 'Update the course']);

  expect(migrateBranch(gitOf(mine)).displaced).toEqual([{ path: FEATURE, runs: OWN }]);

  expect(mine.read(FEATURE)).toBe(course.read(FEATURE));
  expect(mine.read(OWN)).toBe(`Feature: One (mine)\n${example('Given', 5)}`);
  mine.edit(FEATURE, 'is 2', 'is 1');
  expect(needsMigrating(gitOf(mine))).toBe(false);
});

test('in a fork, update says what it compared with, and how to name the right source', async () => {
  const course = toyCourse();
  course.write('package-lock.json', '{}');
  course.commit();
  const fork = course.clone();
  const mine = fork.clone();
  await enterWorkBranch(gitOf(mine), []);
  course.edit(FEATURE, 'first', 'mended');
  course.commit();

  const { stdout } = await update(mine);
  expect(stdout).toContain(`Compared with origin/main (${fork.root}, commit `);
  expect(stdout).toContain('git remote add upstream URL');

  fork.git('branch', '--move', 'main', 'trunk');
  const { status, stderr } = await update(mine);
  expect(status).toBe(2);
  expect(stderr).toMatch(/has no branch main[^]*remote add upstream[^]*update origin\/trunk\n$/);

  mine.git('remote', 'add', 'upstream', course.root);
  expect((await update(mine)).stdout).toContain('Updated to the course of upstream/main');
  expect(mine.read(FEATURE)).toContain('mended');
});
