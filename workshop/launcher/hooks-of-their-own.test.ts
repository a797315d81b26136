// The user's own git hooks, beside the course's.

import { chmodSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from '@jest/globals';
import { copy, remove, ROOT } from '../shared/files';
import { Scratch, scratchPath } from '../e2e/scratch';
import { emptyRepository } from '../e2e/toy-course';

let home: Scratch;
let kata: Scratch;

const environment = () => ({
  HOME: home.root,
  GIT_CONFIG_GLOBAL: home.path('global'),
  GIT_CONFIG_SYSTEM: home.path('system'),
  GIT_CONFIG_NOSYSTEM: '0',
});
const git = (...args: string[]) => kata.run('git', args, { env: environment() });
const commit = () => git('commit', '--quiet', '--allow-empty', '--message=Work');
const install = () => kata.node(['workshop/launcher/prepare.js'], { env: environment() });
const anyCommand = () => kata.node(['workshop/bin.js', 'list'], { env: environment() });

function hook(owner: Scratch, path: string, script: string) {
  owner.write(path, `#!/bin/sh\n${script}\n`);
  chmodSync(owner.path(path), 0o755);
}

// The launcher alone, with one hook of the course's and a scanner in the home folder.
beforeEach(() => {
  home = new Scratch(scratchPath());
  home.write('global', '[user]\nname = P\nemail = p@example.com\n');
  home.write('system', '');
  hook(home, 'my hooks/pre-commit', 'echo theirs; test ! -f secret');
  kata = emptyRepository().withDependencies();
  for (const path of ['workshop/bin.js', 'workshop/package.json', 'workshop/launcher'])
    copy(join(ROOT, path), kata.path(path));
  kata.write('workshop/launcher/typescript.js', '');
  kata.write('workshop/cli.ts', 'exports.main = () => {};');
  kata.write('package.json', '{}');
  kata.write('.husky/pre-commit', 'echo ours; test ! -f untidy');
});

const PLACES = {
  'a global core.hooksPath': () => git('config', '--global', 'core.hooksPath', '~/my hooks'),
  'a system core.hooksPath': () => git('config', '--system', 'core.hooksPath', '~/my hooks'),
  'a local core.hooksPath': () => git('config', 'core.hooksPath', home.path('my hooks')),
  '.git/hooks': () => hook(kata, '.git/hooks/pre-commit', 'echo theirs; test ! -f secret'),
};
const scanGlobally = PLACES['a global core.hooksPath'];

test.each(Object.entries(PLACES))('a hook in %s runs beside ours, and can block', (_, setUp) => {
  setUp();
  install();
  install();
  expect(commit()).toMatchObject({ status: 0, stderr: 'theirs\nours\n' });
  kata.write('secret', '');
  expect(commit().status).toBe(1);
});

test('ours can block too', () => {
  scanGlobally();
  install();
  kata.write('untidy', '');
  expect(commit().status).toBe(1);
});

test('a hook that git would not run stays off', () => {
  hook(kata, '.git/hooks/commit-msg', 'exit 1');
  scanGlobally();
  install();
  expect(commit().status).toBe(0);
});

test('a scanner that is set up later needs no second install', () => {
  install();
  scanGlobally();
  expect(commit().stderr).toBe('theirs\nours\n');
});

test('where husky alone has set the clone up, any command brings their hooks back', () => {
  scanGlobally();
  kata.node(['node_modules/husky/bin.js']);
  expect(commit().stderr).toBe('ours\n');
  anyCommand();
  expect(commit().stderr).toBe('theirs\nours\n');
});

test('both get the arguments and the standard input', () => {
  const remote = emptyRepository();
  const script = 'printf "%s|" "$@" >&2; cat >&2';
  hook(kata, '.git/hooks/pre-push', script);
  kata.write('.husky/pre-push', script);
  install();
  commit();
  git('remote', 'add', 'far', remote.root);
  const head = kata.git('rev-parse', 'HEAD');
  const heard = `far|${remote.root}|refs/heads/main ${head} refs/heads/work ${'0'.repeat(40)}\n`;
  expect(git('push', '--quiet', 'far', 'main:work').stderr).toBe(heard + heard);
});

test('kinds that husky does not know run too', () => {
  hook(kata, '.git/hooks/reference-transaction', '! grep refs/heads/forbidden');
  hook(kata, '.git/hooks/pre-receive', 'echo no pushes here; exit 1');
  install();
  expect(commit().status).toBe(0);
  expect(git('branch', 'forbidden').stderr).toContain('aborted by hook');
  expect(git('push', '.', 'main:other').stderr).toContain('no pushes here');
});

test('HUSKY=0 switches off only ours', () => {
  scanGlobally();
  install();
  const env = { ...environment(), HUSKY: '0' };
  const args = ['commit', '--quiet', '--allow-empty', '--message=Work'];
  expect(kata.run('git', args, { env }).stderr).toBe('theirs\n');
});

test('theirs survive "git clean", and run in a second work tree', () => {
  scanGlobally();
  install();
  remove(kata.path('.husky/_'));
  expect(commit().stderr).toBe('theirs\n');
  const second = scratchPath();
  git('worktree', 'add', '--detach', second);
  kata = new Scratch(second);
  expect(commit().stderr).toBe('theirs\n');
});

test('theirs survive a move of the folder, and any command brings ours back', () => {
  scanGlobally();
  kata.node(['node_modules/husky/bin.js']);
  install();
  const moved = scratchPath();
  renameSync(kata.root, moved);
  kata = new Scratch(moved);
  expect(commit().stderr).toBe('theirs\n');
  anyCommand();
  expect(commit().stderr).toBe('theirs\nours\n');
});

test('a folder inside another repository leaves that one alone', () => {
  const outer = emptyRepository();
  remove(kata.path('.git'));
  mkdirSync(outer.path('inside'));
  renameSync(kata.root, outer.path('inside/kata'));
  kata = new Scratch(outer.path('inside/kata'));
  const before = outer.read('.git/config');
  expect(install().status).toBe(0);
  expect(outer.read('.git/config')).toBe(before);
});
