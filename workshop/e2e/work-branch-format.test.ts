// A participant's branch outlives the tool that made it: `update` hands it to a newer one.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { backupsIn } from '../branches/backups/backups';
import { routeIn } from '../branches/work/route';
import { takeBack } from '../branches/backups/undo';
import { updateTo } from '../branches/update/update';
import { enterWorkBranch } from '../branches/work/work-branch';
import { loadCourse } from '../course/course';
import { readState } from '../course/state';
import { addExercise, emptyRepository, gitOf } from './toy-course';

const mine = emptyRepository();
const git = gitOf(mine);
const route = () => routeIn(mine.root, loadCourse(mine.root)).map(({ id }) => id);

beforeAll(() => {
  const input = readFileSync(join(__dirname, 'work-branch-format-1.txt'));
  git.run(['fast-import', '--quiet'], { input });
  mine.git('reset', '--quiet', '--hard');
});

test('start resumes a branch of format 1, on its route', async () => {
  expect(await enterWorkBranch(git, ['2'])).toMatchObject({ branch: 'my-kata', resumed: true });
  expect(readState(mine.root)).toMatchObject({ format: 1, course: mine.git('rev-parse', 'main') });
  expect(route()).toEqual(['02-two', '03-three']);
  expect(mine.read('src/toy/two.ts')).toBe('// committed\n');
});

test('its backups, of one file and of the whole branch, can be restored', () => {
  const [ofFile, ofBranch] = backupsIn(git);
  expect([ofFile.before, ofBranch.before]).toEqual(['skip 03-three', 'start 1']);
  takeBack(git, ofFile);
  expect(mine.read('src/toy/three.ts')).toBe('// half done\n');
  takeBack(git, ofBranch);
  expect(mine.git('status', '--porcelain').split('\n')).toEqual([
    ' M src/toy/three.ts',
    'M  src/toy/two.ts',
    '?? notes.txt',
  ]);
});

test('it can be updated, and an untouched starter is known for one', async () => {
  mine.git('stash', '--quiet', '--include-untracked');
  mine.git('switch', '--quiet', 'main');
  addExercise(mine, '04-four');
  mine.edit('src/toy/three.ts', '()', '(n: 1)');
  mine.commit('Change the course');
  mine.git('switch', '--quiet', 'my-kata');

  expect((await updateTo(git, 'main'))?.kept).toEqual([]);

  expect(route()).toEqual(['02-two', '03-three', '04-four']);
  expect(mine.read('src/toy/two.ts')).toBe('// committed\n');
  expect(mine.read('src/toy/three.ts')).toContain('three(n: 1)');
});
