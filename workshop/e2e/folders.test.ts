import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, expect, test } from '@jest/globals';
import { ENV, Scratch, scratchPath } from './scratch';
import { tool } from './warm-tool';

const isWindows = process.platform === 'win32';
let kata: Scratch;

beforeAll(async () => {
  kata = Scratch.course(['01', '02']);
  await tool(kata, 'start', '2');
});

/** Elsewhere than on Windows, a link that Node is told to keep stands in for `c:\`. */
function otherSpellingOf(folder: string) {
  if (isWindows) return { path: folder.toLowerCase(), env: {} };
  const path = scratchPath();
  symlinkSync(folder, path);
  return { path, env: { NODE_OPTIONS: '--preserve-symlinks --preserve-symlinks-main' } };
}

test('under another spelling of its folder the specs run, and no green outlives an edit', () => {
  const { path, env } = otherSpellingOf(kata.root);
  const statusOf01 = () => {
    const args = [join(path, 'workshop', 'bin.js'), 'test', '1', '--json'];
    return JSON.parse(kata.node(args, { cwd: path, env }).stdout).exercises[0].status;
  };
  expect(statusOf01()).toBe('passed');
  kata.write('src/pipes/directions.ts', 'export {};\n');
  expect(statusOf01()).toBe('failed');
  kata.git('restore', 'src');
});

// On Windows one process cannot send another a signal that it could handle.
(isWindows ? test.skip : test).each([
  ['catch-up 2', 'SIGINT'],
  ['grade .', 'SIGHUP'],
  ['verify 1', 'SIGTERM'],
])('"%s" leaves no temporary folder after %s', async (command, signal) => {
  const TMPDIR = scratchPath();
  mkdirSync(TMPDIR);
  const ours = () => readdirSync(TMPDIR).filter((name) => name.startsWith('grid-kata-'));
  const tool = spawn(process.execPath, ['workshop/bin.js', ...command.split(' ')], {
    cwd: kata.root,
    env: { ...ENV, TMPDIR },
    stdio: 'ignore',
    detached: true,
  });
  const ended = once(tool, 'exit');
  const hasSandbox = () => ours().some((name) => existsSync(join(TMPDIR, name, 'package.json')));
  while (!hasSandbox() && tool.exitCode === null) await sleep(20);
  // To the whole group, as a terminal does.
  process.kill(-Number(tool.pid), signal);
  expect(await ended).toEqual([null, signal]);
  expect([ours(), kata.git('status', '--short')]).toEqual([[], '']);
});
