import { existsSync, renameSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { takeBack } from '../backups/undo';
import { baseOf } from './edition';
import { openRepository } from '../git/repository';
import { rememberedRoute } from '../work/route';
import { updateTo } from './update';
import { findUpstream } from './upstream';
import { enterWorkBranch } from '../work/work-branch';
import { loadCourse } from '../../course/course';
import { remove } from '../../shared/files';
import { Scratch, scratchPath } from '../../e2e/scratch';
import {
  addExercise,
  answerTo,
  FEATURE,
  fixture,
  gitOf,
  toyCourse,
  withStages,
} from '../../e2e/toy-course';

const published = fixture(() => withStages(toyCourse()));

async function started(course: Scratch, route: string[], ...options: string[]) {
  const mine = course.clone(...options);
  await enterWorkBranch(gitOf(mine), route);
  return mine;
}

function update(mine: Scratch, ref?: string) {
  const git = gitOf(mine);
  return updateTo(git, findUpstream(git, ref).commit);
}

function mend(course: Scratch, from = 'first', to = 'mended') {
  course.edit(FEATURE, from, to);
  course.commit('Mend a feature');
}

const routeOf = ({ root }: Scratch) =>
  rememberedRoute(root, loadCourse(root))?.map((id) => id.slice(3));
const statusOf = (mine: Scratch) => mine.git('status', '--porcelain', '--untracked-files=all');

test('what was committed, staged, unstaged or untracked stays so, and undo takes it all back', async () => {
  const course = await published();
  const mine = await started(course, []);
  mine.write('src/toy/one.ts', 'committed\n');
  mine.commit();
  mine.edit(FEATURE, 'middle', 'staged');
  mine.git('add', FEATURE);
  mine.edit(FEATURE, 'last', 'unstaged');
  mine.write('src/toy/two.ts', 'with CRLF\r\n');
  mine.write('notes/à faire.txt', 'untracked\n');
  const snapshot = () => [
    mine.git('rev-parse', 'HEAD'),
    statusOf(mine),
    mine.git('diff', '--cached'),
    mine.git('diff'),
  ];
  const before = snapshot();
  for (const name of ['one', 'two', 'three']) course.edit(`src/toy/${name}.ts`, '()', '(n: 1)');
  course.write('docs/new.md', 'new\n');
  mend(course);

  const done = await update(mine);

  expect(done?.kept).toEqual(['src/toy/one.ts', 'src/toy/two.ts']);
  expect(statusOf(mine)).toBe(before[1]);
  const words = (text: string) => text.match(/[a-z]+/g);
  expect(words(mine.git('show', `HEAD:${FEATURE}`))).toEqual(['mended', 'middle', 'last']);
  expect(words(mine.git('show', `:${FEATURE}`))).toEqual(['mended', 'staged', 'last']);
  expect(words(mine.read(FEATURE))).toEqual(['mended', 'staged', 'unstaged']);
  expect(mine.read('src/toy/one.ts')).toBe('committed\n');
  expect(mine.read('src/toy/two.ts')).toBe('with CRLF\r\n');
  expect(mine.read('src/toy/three.ts')).toMatch(/three\(n: 1\).*\s+throw new NotImplemented/);
  expect(mine.read('exercises/01-one/solution.ts')).toContain('(n: 1)');

  if (done) takeBack(gitOf(mine), done.backup);
  expect(snapshot()).toEqual(before);
  expect(existsSync(mine.path('docs'))).toBe(false);
});

test.each([
  ['a file that git ignores', 'ignored.mine', 'ignored.mine'],
  ['a file where the course has a folder', 'folder', 'folder/page.md'],
  ['a folder where the course has a file', 'file/ignored.mine', 'file'],
])('%s is in the way, and nothing changes', async (_, own, given) => {
  const course = await published();
  const mine = await started(course, []);
  mine.write(own, 'mine\n');
  course.write(given, 'the course\n');
  course.git('add', '--force', given);
  mend(course);

  await expect(update(mine)).rejects.toThrow(`needs to write:\n  ${given}\n`);

  expect(mine.read(own)).toBe('mine\n');
  expect(mine.read(FEATURE)).toMatch(/^first/);
});

describe.each([
  ['a route', ['odd'], [], ['one', 'three']],
  ['a shallow clone of a stage', [], ['--depth=1', '--branch=stage/02-two'], ['two', 'three']],
  ['a shallow clone of main', ['2,'], ['--depth=1'], ['two']],
  ['a route in a shallow stage', ['1,'], ['--depth=1', '--branch=stage/02-two'], ['one']],
])('on %s', (_, words, options, route) => {
  test('new exercises arrive as starters, twice in a row, and start resumes', async () => {
    const course = await published();
    const mine = await started(course, words, ...options);
    mine.write(`src/toy/${route[0]}.ts`, 'my work\n');
    addExercise(course, '00-zero');
    course.commit('Add an exercise');
    const first = await update(mine);
    expect(first?.added.map(({ id }) => id)).toEqual(['00-zero']);

    addExercise(course, '04-four');
    mend(course);
    const second = await update(mine);

    expect(second?.kept).toEqual([]);
    expect(baseOf(gitOf(mine), 'HEAD')).toBe(second?.base);
    expect(routeOf(mine)).toEqual(['zero', ...route, 'four']);
    for (const name of ['zero', 'one', 'two', 'three', 'four']) {
      const isAnswer = mine.read(`src/toy/${name}.ts`) === answerTo(name);
      expect([name, isAnswer]).toEqual([name, !routeOf(mine)?.includes(name)]);
    }
    expect(await update(mine)).toBeUndefined();
    expect(await enterWorkBranch(gitOf(mine), words)).toEqual({ branch: 'my-kata', resumed: true });
    expect(statusOf(mine)).toBe(` M src/toy/${route[0]}.ts`);

    await enterWorkBranch(gitOf(mine), ['4,']);
    expect(routeOf(mine)).toEqual(['zero', ...route, 'four']);
    expect(mine.read(FEATURE)).toContain('mended');
    mine.git('fsck', '--no-dangling');
  });
});

test('a renumbered exercise keeps its place on or off the route', async () => {
  const course = await published();
  const mine = await started(course, ['3']);
  renameSync(course.path('exercises/03-three'), course.path('exercises/13-three'));
  renameSync(course.path('exercises/02-two'), course.path('exercises/12-two'));
  course.commit('Renumber');
  expect((await update(mine))?.added).toEqual([]);
  expect(routeOf(mine)).toEqual(['three']);
  expect(existsSync(mine.path('exercises/03-three'))).toBe(false);
});

test('a folder from a ZIP keeps what was written before it became a repository', async () => {
  const course = await published();
  const mine = course.download('stage/02-two');
  mine.write('src/toy/helper.ts', 'early work\n');
  mine.edit(FEATURE, 'last', 'early work');
  await openRepository(mine.root);
  mend(course);
  expect(() => findUpstream(gitOf(mine))).toThrow('git remote add upstream');

  mine.git('remote', 'add', 'origin', course.root);
  await update(mine);

  expect(mine.read('src/toy/helper.ts')).toBe('early work\n');
  expect(mine.read(FEATURE)).toMatch(/^mended\n.*early work\n$/s);
  expect(routeOf(mine)).toEqual(['two', 'three']);
});

test('the instructor may rewrite main, and the participant may name a stage', async () => {
  const course = await published();
  const mine = await started(course, [], '--depth=1', '--branch=stage/02-two');
  course.git('checkout', '--quiet', '--orphan', 'rewritten');
  mend(course);
  course.git('branch', '-M', 'main');
  await withStages(course);

  await update(mine, 'origin/stage/done');

  expect(mine.read(FEATURE)).toContain('mended');
  expect(routeOf(mine)).toEqual(['two', 'three']);
});

test('an older course, a wrong name and a remote out of reach change nothing', async () => {
  const course = await published();
  mend(course);
  const mine = await started(course, [], '--branch=main');
  const head = mine.git('rev-parse', 'HEAD');
  expect(await update(mine, 'origin/main~1')).toBeUndefined();
  expect(() => update(mine, 'mian')).toThrow('There is no branch or commit "mian"');
  expect(() => update(mine, '--all')).toThrow('There is no branch or commit "--all"');

  mine.git('remote', 'set-url', 'origin', scratchPath());
  remove(course.root);
  expect(() => update(mine)).toThrow('origin/main could not be fetched');
  expect(findUpstream(gitOf(mine), 'origin/main').isOffline).toBe(true);
  expect([mine.git('rev-parse', 'HEAD'), mine.git('for-each-ref', 'refs/kata')]).toEqual([
    head,
    '',
  ]);
});
