// A class made by `init` shares no history with the releases that come after it.

import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { layOutClass } from '../stages/new-class';
import { updateTo } from './update';
import { findUpstream } from './upstream';
import { undo } from '../../learn/rescue/undo';
import { inProcess } from '../../e2e/in-process';
import { Scratch, scratchPath } from '../../e2e/scratch';
import { addExercise, FEATURE, gitOf, toyCourse } from '../../e2e/toy-course';

async function classFrom(source: Scratch) {
  const made = new Scratch(scratchPath());
  made.write('.keep', '');
  await layOutClass(source.root, made.root);
  return made;
}

function release() {
  const course = toyCourse();
  course.write('package-lock.json', '{}');
  course.write('package.json', '{\n  "name": "kata",\n  "version": 1\n}\n');
  for (let page = 1; page <= 20; page++) course.write(`docs/${page}.md`, 'A page\n');
  course.commit();
  return course;
}

const upgrade = (made: Scratch) =>
  updateTo(gitOf(made), findUpstream(gitOf(made), 'upstream/main').commit);

test("a class takes in two releases, and keeps the instructor's changes from before and after init", async () => {
  const course = release();
  const clone = course.clone();
  clone.write('docs/1.md', 'Changed before init\n');
  clone.commit();
  const made = await classFrom(clone);
  made.git('remote', 'add', 'upstream', course.root);
  addExercise(made, '04-four');
  made.edit(FEATURE, 'last', 'ours');
  made.edit('package.json', 'kata', 'ours');
  made.commit();
  expect(await upgrade(made)).toBeUndefined();

  course.edit(FEATURE, 'first', 'second');
  course.edit('package.json', '1', '2');
  course.git('mv', 'docs/2.md', 'docs/two.md');
  course.commit();
  expect((await upgrade(made))?.kept).toEqual([]);
  course.edit(FEATURE, 'second', 'third');
  course.commit();
  expect((await upgrade(made))?.edits).toEqual(new Map([[FEATURE, expect.anything()]]));

  expect(made.read(FEATURE)).toMatch(/^third\n.*ours\n$/s);
  expect(JSON.parse(made.read('package.json'))).toEqual({ name: 'ours', version: 2 });
  expect(made.read('docs/1.md')).toBe('Changed before init\n');
  const paths = ['docs/2.md', 'docs/two.md', 'src/toy/four.ts'];
  expect(paths.map((path) => existsSync(made.path(path)))).toEqual([false, true, true]);
  expect(made.git('status', '--porcelain')).toBe('');
  expect(await upgrade(made)).toBeUndefined();
});

test('the way back works, though the release deleted a file that had uncommitted edits', async () => {
  const course = release();
  const made = await classFrom(course);
  made.git('remote', 'add', 'upstream', course.root);
  made.write('docs/2.md', 'Not committed\n');
  const head = made.git('rev-parse', 'HEAD');
  course.git('rm', 'docs/2.md');
  course.commit();

  const { stdout } = await inProcess(['update', 'upstream/main'], made);
  expect(stdout).toContain('To take this back: npm run kata undo 1');
  expect(made.read('docs/2.md.yours')).toBe('Not committed\n');
  undo(gitOf(made), 1);

  expect(made.git('rev-parse', 'HEAD')).toBe(head);
  expect(made.git('status', '--porcelain', 'docs')).toBe(' M docs/2.md');
  expect(made.read('docs/2.md')).toBe('Not committed\n');
});

test("run in a class's folder, a later tool brings its own course, as an installed one does", async () => {
  const later = Scratch.course(['01']);
  const made = await classFrom(later);
  made.edit('README.md', /^# .*/, '# Our class');
  made.commit();
  later.write('README.md', `${later.read('README.md')}\nNews.\n`);
  later.commit();

  const { stdout } = made.node([later.path('workshop/bin.js'), 'update']);

  expect(stdout).toContain('Updated to the course of this release: 1 file changed.');
  expect(made.read('README.md')).toMatch(/^# Our class\n.*News\.\n$/s);
  expect(await inProcess(['update'], later)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/npm start.*\n.*update upstream\/main/),
  });
});
