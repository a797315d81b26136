// The formats that git 3 makes the default.

import { describe, expect, test } from '@jest/globals';
import { Head } from './head';
import { openRepository } from './repository';
import { unfinishedCommand } from './unfinished';
import { updateTo } from '../update/update';
import { findUpstream } from '../update/upstream';
import { enterWorkBranch } from '../work/work-branch';
import { remove } from '../../shared/files';
import { Scratch, scratchPath } from '../../e2e/scratch';
import { emptyRepository, FEATURE, gitOf, toyCourse } from '../../e2e/toy-course';

function remade(repository: Scratch, format: string) {
  remove(repository.path('.git'));
  repository.git('init', '--quiet', '--initial-branch=main', format);
  repository.commit('Add the course');
  return repository;
}

test.each([
  // The course's hash, the default where the ZIP is unpacked, and what it is a ZIP of.
  ['sha1', 'sha256', 'my-kata'],
  ['sha1', 'sha256', 'main'],
  ['sha256', 'sha1', 'my-kata'],
  ['sha256', 'sha1', 'main'],
  ['sha1', 'sha256', 'main, after their own git init'],
])('a %s course updates a folder with %s as its default: %s', async (theirs, ours, zip) => {
  const course = remade(toyCourse(), `--object-format=${theirs}`);
  await enterWorkBranch(gitOf(course), []);
  course.git('switch', 'main');
  const mine = course.download(zip.split(',')[0]);
  if (zip.includes('git init')) mine.git('init', `--object-format=${ours}`);
  process.env.GIT_DEFAULT_HASH = ours;
  const git = await openRepository(mine.root).finally(() => delete process.env.GIT_DEFAULT_HASH);
  await enterWorkBranch(git, []);
  mine.git('remote', 'add', 'origin', course.root);
  mine.write('src/toy/one.ts', 'mine');

  for (const word of ['first', 'last']) {
    course.edit(FEATURE, word, 'mended');
    course.commit();
    await updateTo(git, findUpstream(git).commit);
    expect(mine.read(FEATURE)).toBe(course.read(FEATURE));
  }
  expect(mine.read('src/toy/one.ts')).toBe('mine');
  expect(await updateTo(git, findUpstream(git).commit)).toBeUndefined();
});

const hasReftable =
  emptyRepository().run('git', ['init', '--ref-format=reftable', scratchPath()]).status === 0;

(hasReftable ? describe : describe.skip)('with reftable, which needs git 2.45 or newer', () => {
  test('a switch of branch is seen, and a commit is not taken for one', () => {
    const mine = remade(toyCourse(), '--ref-format=reftable');
    const head = new Head(mine.root);
    const onMain = head.name();
    mine.write('notes.txt', 'mine');
    mine.commit();
    expect(head.name()).toBe(onMain);
    mine.git('switch', '--create', 'other');
    expect(head.name()).not.toBe(onMain);
  });

  test('a revert in progress is seen', () => {
    const mine = remade(toyCourse(), '--ref-format=reftable');
    expect(unfinishedCommand(mine.root)).toBeUndefined();
    mine.git('revert', '--no-commit', 'HEAD');
    expect(unfinishedCommand(mine.root)).toBe('revert');
  });
});
