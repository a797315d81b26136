// class.test.ts has the route through a tarball.

import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { filesOf, install } from '../../e2e/installed';
import { Scratch, scratchPath } from '../../e2e/scratch';
import { tool } from '../../e2e/warm-tool';

const source = Scratch.course(['01']);

test('installed from a git URL, init lays out every file, the lockfile and .gitignore too', () => {
  // Installing its dependencies would be most of the time, so it finds them in a folder above.
  new Scratch(scratchPath('.')).withDependencies();
  const lean = source.clone();
  lean.edit('package.json', /"(dependencies|devDependencies)"/g, '"unused $1"');
  lean.commit();
  const gridKata = install(`git+${pathToFileURL(lean.root)}`);
  const made = new Scratch(scratchPath());

  expect(gridKata('init', made.root)).toMatchObject({ status: 0, stderr: '' });

  expect(filesOf(made)).toEqual(filesOf(lean));
});

test("from a participant's branch, init lays out the solved course", async () => {
  await tool(source, 'stages');
  const mine = source.clone('--depth=1', '--branch=stage/01-directions');
  mine.write('src/pipes/directions.ts', 'half done');
  const made = new Scratch(scratchPath());
  mkdirSync(made.root);

  expect((await tool(mine, 'init', made.root)).status).toBe(0);

  expect(filesOf(made)).toEqual(filesOf(source));
  expect(made.git('status', '--porcelain', '--branch')).toBe('## main');
  expect(mine.git('status', '--porcelain')).toBe(' M src/pipes/directions.ts');
});

test('init refuses a folder that is not empty, a file, and a path through a file', async () => {
  const taken = new Scratch(scratchPath());
  taken.write('.hidden', 'mine');
  expect(await tool(source, 'init', taken.root)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is not empty'),
  });
  expect((await tool(source, 'init', taken.path('.hidden'))).stderr).toContain('is a file');
  expect((await tool(source, 'init', taken.path('.hidden/class'))).stderr).toContain(
    'cannot be written',
  );
  expect([readdirSync(taken.root), taken.read('.hidden')]).toEqual([['.hidden'], 'mine']);
});

test('an init that fails leaves nothing behind', async () => {
  const broken = source.clone();
  broken.write('exercises/course.json', '{');
  broken.commit();
  const outer = new Scratch(scratchPath());
  expect((await tool(broken, 'init', outer.path('class'))).status).toBe(2);
  expect(existsSync(outer.root)).toBe(false);
});
