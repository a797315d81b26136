import { join } from 'node:path';
import { beforeEach, expect, test } from '@jest/globals';
import { copy, ROOT } from '../files';
import { Scratch, scratchPath } from './scratch';

let checkout: Scratch;

const lockfile = (version: string) =>
  JSON.stringify({ packages: { '': {}, 'node_modules/tsx': { version } } });
const launch = (...args: string[]) =>
  checkout.node(args, { env: { npm_execpath: checkout.path('npm-cli.js') } });

// The launcher alone, with an npm that says how it was called and then fails.
beforeEach(() => {
  checkout = new Scratch(scratchPath());
  for (const path of ['workshop/bin.js', 'workshop/launcher'])
    copy(join(ROOT, path), checkout.path(path));
  checkout.write('package-lock.json', lockfile('2.0.0'));
  checkout.write('npm-cli.js', "console.log('npm was told:', process.argv[2]); process.exit(1);");
});

test('missing dependencies are installed first, with nothing on stdout', () => {
  const { status, stdout, stderr } = launch('workshop/bin.js', 'test', '--json');
  expect(stderr).toMatch(/not installed[^]*npm was told: ci\n"npm ci" failed/);
  expect([status, stdout]).toEqual([2, '']);
});

test('so are those that the lockfile has moved past', () => {
  checkout.write('node_modules/.package-lock.json', lockfile('1.0.0'));
  expect(launch('workshop/bin.js', 'test').stderr).toMatch(/do not match[^]*npm was told: ci/);
});

test('a hook never waits for an install', () => {
  const { status, stderr } = launch('workshop/bin.js', 'hook', 'post-commit');
  expect([status, stderr]).toEqual([0, expect.stringMatching(/is skipped.*\n$/)]);
});

test('too old a Node is named', () => {
  checkout.write(
    'old.js',
    "Object.defineProperty(process.versions, 'node', { value: '18.20.0' });",
  );
  expect(launch('--require', './old.js', 'workshop/bin.js', 'test')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/needs Node 20.19.*18.20.0/),
  });
});
