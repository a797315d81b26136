import { writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { generate } from '../../tracks/generate/generate';
import { Scratch, scratchPath } from '../../e2e/scratch';

const course = Scratch.course(['01']);
const bench = (...words) =>
  course.node(['--require', 'tsx/cjs', 'workshop/authoring/bench/main.ts', ...words]);

test('a named file is tidied and measured, and the status says whether it met the target', () => {
  const path = scratchPath('maze.txt');
  writeFileSync(path, `Day 10\n${generate('pipes', { seed: 1, size: 30 }).text}`);
  const { status, stdout } = bench(path);
  const row = /maze.txt +\| ([\d.]+) ms +\| ([\d.]+) ms +\| ([\d.]+) +\| 5 +\| (yes|NO)/;
  const [, solver, yardstick, ratio, met] = row.exec(stdout);
  expect(solver / yardstick / ratio).toBeCloseTo(1, 1);
  expect(status).toBe(met === 'yes' ? 0 : 1);
});

test('a word that is no part and no file is refused before any part runs', () => {
  expect(bench('speed', 'sclaing')).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^sclaing is no file.*scaling/),
  });
});
