// The whole course, stage by stage.

import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { loadCourse } from '../course/course';
import { remove, ROOT } from '../shared/files';
import { ResultCache } from '../learn/test/result-cache';
import { runCourse } from '../specs/run-course';
import { SpecRunner } from '../specs/spec-runner';
import { Scratch } from './scratch';
import { tool } from './warm-tool';

const { exercises } = loadCourse(ROOT);
let staged: Scratch;
let kata: Scratch;
let runner: SpecRunner;

beforeAll(async () => {
  [staged, kata] = [Scratch.course('as it is'), Scratch.course('all')];
  for (const course of [staged, kata]) await tool(course, 'stages');
  // The runner of `npm test`, kept from stage to stage so that Cucumber and Jest start only once.
  runner = new SpecRunner(staged.root, { cache: new ResultCache(staged.root, true) });
});
afterAll(() => runner.close());

test.each(exercises.map((exercise, index) => ({ ...exercise, index })))(
  'on stage/$id the earlier exercises pass, its own is not written yet, and the next stage is its solution',
  async ({ id, index, source }) => {
    staged.git('checkout', `stage/${id}`);
    const verdict = await runCourse(runner, loadCourse(staged.root));
    expect(verdict.exercises.slice(0, index + 1).map(({ status }) => status)).toEqual([
      ...Array(index).fill('passed'),
      'todo',
    ]);
    expect(
      staged.git('diff', '--name-only', 'HEAD', `stage/${exercises[index + 1]?.id ?? 'done'}`),
    ).toBe(source);
  },
);

test('with the tool deleted, plain Cucumber and Jest pass', () => {
  const plain = Scratch.course('as it is');
  remove(plain.path('workshop'));
  const tracks = loadCourse(ROOT).tracks.map(({ name }) => `test/${name}`);
  expect(plain.node(['node_modules/@cucumber/cucumber/bin/cucumber.js'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/\n(\d{3,}) scenarios \(\1 passed\)/),
  });
  expect(plain.node([require.resolve('jest/bin/jest'), ...tracks]).status).toBe(0);
});

test('solve names the exercise that is missing', async () => {
  kata.git('checkout', 'stage/08-outline');
  const input = (await tool(kata, 'generate', 'pipes', '--seed', '1', '--size', '12')).stdout;
  const { status, stderr } = kata.node(['workshop/bin.js', 'solve', '-'], { input });
  expect([status, stderr]).toEqual([1, expect.stringContaining('08-outline')]);
});

test("finishing a track brings a puzzle of one's own, and a judgement of the answers", async () => {
  kata.git('checkout', 'stage/09-green');
  expect((await tool(kata, 'test')).stdout).not.toContain('my-puzzles');
  kata.solve('09-green');
  const { stdout } = await tool(kata, 'test');
  expect(stdout).toContain('This is an extra');
  const [, path, part1, part2] =
    /(my-puzzles\/pipes-\d+.txt)\.\n.*answers (\d+) and (\d+)\. Both are right/.exec(stdout) ?? [];
  expect((await tool(kata, 'solve', kata.path(path))).stdout).toBe(
    `Part 1: ${part1}\nPart 2: ${part2}\n`,
  );
  expect(kata.git('status', '--short')).toBe(' M src/pipes/green.ts');
  kata.git('checkout', '.');
});

test('a wrong picture is drawn beside the right one', async () => {
  kata.git('checkout', 'stage/12-transforms');
  kata.write(
    'src/jigsaw/transforms.ts',
    kata
      .read('src/jigsaw/transforms.ts')
      .replace(/(function \w+(?:<\w+>)?\(\s*(\w+)[^{]*\{)\s*throw.*/g, '$1 return $2;'),
  );
  expect((await tool(kata, 'test', '12')).stdout).toMatch(/expected +yours +differs\n.*x/);
});
