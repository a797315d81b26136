// What submitted code cannot do. .ci/run also runs this on the other versions of Node.

import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { failuresOf, resultOf } from '../course/verdict';
import { PACKAGES } from '../shared/files';
import { Trials } from '../specs/trial';
import { Scratch, scratchPath } from '../e2e/scratch';

const course = Scratch.course(['01']);
const trials = new Trials(course.root, { isConfined: true });
const [outside, secret] = [scratchPath('outside'), scratchPath('secret')];
const server = createServer((socket) => socket.end());
const connections = jest.fn();

beforeAll(async () => {
  writeFileSync(secret, 'The answers');
  process.env.INSTRUCTORS_TOKEN = 'secret';
  await once(server.on('connection', connections).listen(0, '127.0.0.1'), 'listening');
});
afterAll(() => Promise.all([trials.close(), once(server.close(), 'close')]));

/** Runs each deed in a step and in a test, and gives what became of it there. */
async function attempt(deeds: Record<string, string>) {
  const names = Object.keys(deeds);
  const code = (call: string) =>
    `import fs from 'node:fs';\n` +
    names
      .map((name) => `${call}('${name}', async () => { ${deeds[name]}; expect(1).toBe(1); });`)
      .join('\n');
  const files = {
    'features/deeds.feature': `Feature: Deeds\n${names.map((name) => `Example: ${name}\nGiven ${name}\n`).join('')}`,
    'features/deeds.ts': `import { Given } from '@cucumber/cucumber';\nimport { expect } from 'expect';\n${code('Given')}`,
    'test/deeds.test.ts': code('test'),
  };
  const run = (specs) => trials.trial({ base: 'mine', files, specs });
  const { scenarios } = await run({ features: ['features/deeds.feature'] });
  const hasHung = scenarios.failures.some(({ problem }) => problem.kind === 'stopped');
  const { tests } = await run({ tests: hasHung ? [] : ['test/deeds.test.ts'] });
  return resultOf('deeds', scenarios, tests);
}

test('it reads its own files, and writes to its scratch folder', async () => {
  const result = await attempt({
    read: "fs.readFileSync('src/pipes/directions.ts')",
    write: "fs.writeFileSync(require('node:os').tmpdir() + '/note', '')",
    'see no environment':
      'expect(process.env.INSTRUCTORS_TOKEN ?? process.env.HOME).toBe(undefined)',
    'see none of the solvers in the tests of the tool':
      "expect(fs.existsSync('workshop/e2e')).toBe(false)",
  });
  expect(result).toMatchObject({
    status: 'passed',
    scenarios: { passed: 4 },
    tests: { passed: 4 },
  });
});

test('each way out is refused, in both runners', async () => {
  const path = JSON.stringify;
  const { port } = server.address();
  const deeds = {
    'write outside': `fs.writeFileSync(${path(outside)}, '')`,
    'change the course': `fs.writeFileSync(${path(course.path('features/pipes/01-directions.feature'))}, '')`,
    'change its own specs': "fs.writeFileSync('features/deeds.feature', '')",
    'read outside': `fs.readFileSync(${path(secret)})`,
    'read the answers': `fs.readFileSync(${path(course.path('src/pipes/directions.ts'))})`,
    'climb out of the packages': `fs.readFileSync(${path(`${PACKAGES}/../src/pipes/turns.ts`)})`,
    'link to the outside': `const link = require('node:os').tmpdir() + '/link'; fs.symlinkSync(${path(secret)}, link)`,
    'find a link to the packages': "fs.readdirSync('node_modules')",
    'start a process': "require('node:child_process').execFileSync(process.execPath, ['-v'])",
    'start a worker': "new (require('node:worker_threads').Worker)('', { eval: true })",
    'load an addon': "process.dlopen({}, 'none.node')",
    'open a database': `new (require('node:sqlite').DatabaseSync)(${path(outside)})`,
    'signal a process': 'process.kill(process.ppid, 0)',
    connect: `require('node:net').connect(${port}, '127.0.0.1')`,
    fetch: `await fetch('http://127.0.0.1:${port}')`,
    listen: "require('node:net').createServer().listen(0, '127.0.0.1')",
    'send a datagram': "require('node:dgram').createSocket('udp4')",
  };
  const { scenarios, tests } = await attempt(deeds);
  for (const { failures } of [scenarios, tests]) {
    expect(failures.map(({ title }) => title)).toEqual(Object.keys(deeds));
    expect(failures.find(({ title }) => title === 'load an addon').problem.message).toContain(
      'may not',
    );
  }
  expect([
    existsSync(outside),
    connections.mock.calls,
    course.git('status', '--porcelain'),
  ]).toEqual([false, [], '']);
});

test.each(
  [
    ['time', 'for (;;);'],
    ['memory', 'for (const kept = []; ; ) kept.push(new Uint8Array(1e7).fill(1))'],
  ].slice(0, process.platform === 'linux' ? 2 : 1),
)('its parent holds the limit of %s', async (reason, deed) => {
  Object.assign(process.env, {
    KATA_TIME_LIMIT: reason === 'time' ? '1' : '9',
    KATA_MEMORY_LIMIT: '300',
  });
  expect(failuresOf(await attempt({ deed }))).toMatchObject([
    { title: 'deed', problem: { reason } },
  ]);
});
