// Code that never returns, in `test` and in `solve`. watch.test.ts has the same for `watch`.

import { afterEach, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { Scratch } from '../e2e/scratch';
import { toolWith } from '../e2e/warm-tool';

const SOURCE = 'src/pipes/directions.ts';
const LIMITS = { KATA_TIME_LIMIT: '1', KATA_MEMORY_LIMIT: '300' };
const MAZE = 'S7\nLJ\n';
let kata: Scratch;

const run = (args: string[], env: NodeJS.ProcessEnv = LIMITS) =>
  toolWith({ env, input: MAZE }, kata, ...args);
const inTurn = (code: string) =>
  kata.edit(SOURCE, 'return (heading + by', `${code}\nreturn (heading + by`);

beforeAll(() => {
  kata = Scratch.course(['01']);
});
afterEach(() => void kata.git('checkout', '.'));

describe.each([
  [
    'an endless loop',
    () => inTurn('for (;;);'),
    /Timed out[^]*at turn \(src\/pipes\/directions.ts:\d+/,
  ],
  ['one that prints', () => inTurn("for (;;) console.log('again');"), /Timed out/],
  [
    'one that allocates',
    () => inTurn('for (const kept = []; ; ) kept.push(new Uint8Array(1e7).fill(1));'),
    /Ran out of memory|Timed out/,
  ],
  ['one that awaits', () => inTurn('void (async () => { for (;;) await 0; })();'), /Timed out/],
  [
    'one at load time',
    () => kata.edit(SOURCE, /$/, 'for (;;);'),
    /Timed out[^]*src\/pipes\/directions.ts/,
  ],
  [
    'a stack overflow',
    () => inTurn('turn(heading, by);'),
    /Stack overflow[^]*at turn \(src\/pipes\/directions.ts/,
  ],
  [
    'process.exit(0)',
    () => inTurn('process.exit(0);'),
    /called process.exit[^]*at turn \(src\/pipes\/directions.ts/,
  ],
])('%s', (name, change, reason) => {
  test('is red in test, and names the scenario', async () => {
    change();
    const { status, stdout } = await run(['test', '1']);
    expect(stdout).toMatch(reason);
    expect(stdout).toContain('✗ Left of east is north');
    if (name !== 'a stack overflow') expect(stdout).toMatch(/0 passed, 1 failed\n$/);
    expect(status).toBe(1);
  });

  test('is red in solve', async () => {
    change();
    const { status, stdout, stderr } = await run(['solve', '-']);
    expect([status, stdout, stderr]).toEqual([1, '', expect.stringMatching(reason)]);
  });
});

test('a loop that only a Jest test meets names that test', async () => {
  kata.edit(SOURCE, 'const { x, y } = ONE', 'while (from.x > 9);\nconst { x, y } = ONE');
  expect((await run(['test', '1'])).stdout).toMatch(/✗ A move › .*\n[^]*Timed out/);
});

describe('slow code', () => {
  const SLOW = `const spent = ({ user, system }) => user + system;
    for (const from = process.cpuUsage(); spent(process.cpuUsage(from)) < 1.5e6; );`;
  beforeEach(() => kata.edit(SOURCE, /$/, SLOW));

  test('passes with a higher limit', async () => {
    expect((await run(['solve', '-'])).status).toBe(1);
    expect((await run(['solve', '-'], { KATA_TIME_LIMIT: '60' })).status).toBe(0);
  });

  test.each([
    ["VS Code's Auto Attach is on", { VSCODE_INSPECTOR_OPTIONS: '{}' }],
    ['a debugger could attach', { NODE_OPTIONS: '--inspect=127.0.0.1:0' }],
  ])('is still stopped when %s', async (_, env) => {
    expect((await run(['solve', '-'], { ...LIMITS, ...env })).stderr).toContain('Timed out');
  });

  test('passes when a debugger has attached', async () => {
    // As an editor does it: a script that each process loads, which opens a port and waits.
    const editor = `require('node:http').get(process.argv[1].replace('ws', 'http'), { headers: {
      Connection: 'Upgrade', Upgrade: 'websocket', 'Sec-WebSocket-Key': 'a2F0YWthdGFrYXRha2F0YQ==',
    } }).on('upgrade', (_, socket) => {
      const message = Buffer.from('{"id":1,"method":"Runtime.runIfWaitingForDebugger"}');
      socket.on('error', () => {}).resume();
      socket.write(Buffer.concat([Buffer.from([0x81, 0x80 + message.length, 0, 0, 0, 0]), message]));
    })`;
    kata.write(
      'attach.js',
      `const inspector = require('node:inspector');
      if (process.send) {
        inspector.open(0, '127.0.0.1');
        const args = ['-e', ${JSON.stringify(editor)}, inspector.url()];
        require('node:child_process').spawn(process.execPath, args, { env: {}, stdio: 'ignore' });
        inspector.waitForDebugger();
      }`,
    );
    expect(
      (await run(['solve', '-'], { ...LIMITS, NODE_OPTIONS: '--require ./attach.js' })).status,
    ).toBe(0);
  });
});

test('a limit that is no number is refused', async () => {
  expect(await run(['test'], { KATA_TIME_LIMIT: 'soon' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('number of seconds'),
  });
});
