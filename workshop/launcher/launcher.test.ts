import { join } from 'node:path';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { copy, ROOT } from '../shared/files';
import { Scratch, scratchPath } from '../e2e/scratch';

let checkout: Scratch;

const lockfile = (version: string, more = {}) =>
  JSON.stringify({ packages: { '': {}, 'node_modules/tsx': { version }, ...more } });
const launch = (...args: string[]) =>
  checkout.node(args, { env: { npm_execpath: checkout.path('npm-cli.js') } });

// The launcher alone, with an npm that says how it was called and then fails.
beforeEach(() => {
  checkout = new Scratch(scratchPath());
  for (const path of ['workshop/bin.js', 'workshop/package.json', 'workshop/launcher'])
    copy(join(ROOT, path), checkout.path(path));
  checkout.write('package.json', JSON.stringify({ dependencies: { tsx: '2' } }));
  checkout.write('package-lock.json', lockfile('2.0.0'));
  checkout.write('npm-cli.js', "console.log('npm was told:', process.argv[2]); process.exit(1);");
});

test('missing dependencies are installed first, with nothing on stdout', () => {
  const { status, stdout, stderr } = launch('workshop/bin.js', 'test', '--json');
  expect(stderr).toMatch(/not installed[^]*npm was told: ci\n.*"npm ci" failed/);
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

describe('the version of Node', () => {
  const withNode = (version: string) => {
    const pretence = `Object.defineProperty(process.versions, 'node', { value: '${version}' });`;
    checkout.write('pretend.js', pretence);
    return launch('--require', './pretend.js', 'workshop/bin.js', 'test');
  };

  test('is what "engines" asks for', () => {
    const { engines } = JSON.parse(new Scratch(ROOT).read('package.json'));
    expect(engines.node).toBe('^20.19.0 || ^22.13.0 || >=24');
  });

  test.each(['18.20.0', '20.18.3', '21.7.3', '22.0.0', '22.12.0', '23.11.1'])(
    '%s is refused by name',
    (version) => {
      expect(withNode(version)).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(new RegExp(`needs Node .*20.19.*22.13.*24.*Node ${version}`)),
      });
    },
  );

  test.each(['20.19.0', '22.13.0', '24.0.0', '25.1.0'])('%s gets to the install', (version) => {
    expect(withNode(version).stderr).toContain('npm was told: ci');
  });
});

describe('packages that are built for one system', () => {
  const build = (os: string, cpu: string) => ({ optional: true, os: [os], cpu: [cpu] });
  const lock = lockfile('2.0.0', {
    'node_modules/ours': build(process.platform, process.arch),
    'node_modules/theirs': build('aix', 'ppc64'),
  });

  test.each([
    [['theirs'], /another system \(aix ppc64\)[^]*npm was told: ci/],
    [[], /lack the programs for this system[^]*npm was told: ci/],
    // It gets as far as loading tsx, which this checkout does not really have.
    [
      ['ours', 'theirs'],
      /^Grid Kata: the tool could not be loaded \(Cannot find module '.*tsx.cjs'\)/,
    ],
  ])('with %j installed', (names, message) => {
    checkout.write('package-lock.json', lock);
    checkout.write('node_modules/.package-lock.json', lock);
    for (const name of names) checkout.write(`node_modules/${name}/package.json`, '{}');
    // Where the tests' own folder is inside the project, its tsx would be found.
    checkout.write('workshop/launcher/typescript.js', "require('./no/tsx/cjs');");
    expect(launch('workshop/bin.js', 'test').stderr).toMatch(message);
  });
});

test.each([
  ['ENOTFOUND', 'network connection'],
  ['EUSAGE', '"npm install"'],
  ['EPERM', 'another program'],
  ['EINTEGRITY', 'Its own message'],
])("npm's %s gets its own remedy", (code, remedy) => {
  checkout.write('npm-cli.js', `console.error('npm error code ${code}'); process.exit(1);`);
  const { stderr } = launch('workshop/bin.js', 'test');
  expect(stderr).toMatch(new RegExp(`code ${code}\n.*failed.\n.*${remedy}`));
});

test.each([
  ['{"devDependencies": {"lodash": "4"}}', /asks for lodash.*\n.*yarn add.*"npm install"/],
  ['{"type": "module"}', /"type": "module".*\nRemove that line/],
  ['\uFEFF{"type": "module"}', /"type": "module".*\nRemove that line/],
  ['{"name": "mine",}', /package.json is not valid JSON.*\nMend it/],
])('a package.json of %s is named, in two lines', (text, message) => {
  checkout.write('package.json', text);
  const { status, stderr } = launch('workshop/bin.js', 'test');
  expect(stderr).toMatch(message);
  expect([status, stderr.trim().split('\n').length]).toEqual([2, 2]);
  expect(launch('workshop/bin.js', 'hook', 'post-commit').status).toBe(0);
});

(process.platform === 'linux' ? describe : describe.skip)('under ulimit -v', () => {
  const limited = (kilobytes: string, ...args: string[]) => {
    const command = [process.execPath, 'workshop/bin.js', ...args];
    return Scratch.course(['01']).run('sh', [
      '-c',
      'ulimit -v $0 && exec "$@"',
      kilobytes,
      ...command,
    ]);
  };

  test('the specs run in 4 GB', () => {
    expect(limited('4000000', 'test')).toEqual({
      status: 0,
      stdout: expect.stringContaining('Everything is green'),
      stderr: '',
    });
  });

  test('too low a limit is named', () => {
    expect(limited('1500000', 'test')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"ulimit -v" is 1500000'),
    });
  });
});
