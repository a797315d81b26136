import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { generate } from '../generate/generate';
import { inProcess } from '../../e2e/in-process';
import '../../e2e/kept-children';
import { scratchPath } from '../../e2e/scratch';

const piped = (input, ...args) => inProcess(['solve', '-', ...args], { input });

test('a jigsaw that PowerShell saved is solved', async () => {
  const { text, part1, part2 } = generate('jigsaw', { seed: 2 });
  const path = scratchPath('day 20.txt');
  writeFileSync(path, `\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(await inProcess(['solve', path])).toEqual({
    status: 0,
    stdout: `Part 1: ${part1}\nPart 2: ${part2}\n`,
    stderr: '',
  });
});

test('a maze on standard input is solved, though it comes in many pieces', async () => {
  const { text, ...answers } = generate('pipes', { seed: 2, size: 300 });
  expect(JSON.parse((await piped(text, '--json')).stdout)).toEqual(answers);
});

test('an error from src/ has its place in the file as saved, and status 2', async () => {
  expect(await piped('Day 10\n\n    S7\n    LS\n', '--json')).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^standard input, line 4, column 6: .*one S.*\n$/),
  });
});

test('144 identical tiles are refused, and not stopped by the time limit', async () => {
  const [tile] = generate('jigsaw', { seed: 2 }).text.split('\n\n');
  const copies = Array.from({ length: 144 }, (_, n) => tile.replace(/\d+/, String(1000 + n)));
  const { status, stderr } = await piped(copies.join('\n\n'));
  expect([status, stderr]).toEqual([2, expect.stringMatching(/different answers|budget/)]);
});

test('a missing file and a folder are refused', async () => {
  const path = scratchPath();
  const refusal = (cause) => ({ status: 2, stderr: expect.stringContaining(`${path}: ${cause}`) });
  expect(await inProcess(['solve', path])).toMatchObject(refusal('There is no such file'));
  mkdirSync(path);
  expect(await inProcess(['solve', path])).toMatchObject(refusal('It is a folder'));
});
