// The whole course, stage by stage.

import { beforeAll, expect, test } from '@jest/globals';
import { loadCourse } from '../course/course';
import { deriveStarter } from '../course/starter';
import { remove, ROOT } from '../shared/files';
import { Scratch } from './scratch';
import { statusesOf, tool, toolWith } from './warm-tool';

const { exercises } = loadCourse(ROOT);
let staged: Scratch;
let kata: Scratch;

beforeAll(async () => {
  [staged, kata] = [Scratch.course('as it is'), Scratch.course('all')];
  for (const course of [staged, kata]) await tool(course, 'stages');
});

test.each(exercises.map((exercise, index) => ({ ...exercise, index })))(
  'stage/$id has its starter, and the next stage is its solution',
  async ({ index, ...exercise }) => {
    const { id, source } = exercise;
    const [stage, next] = [id, exercises[index + 1]?.id ?? 'done'].map((name) => `stage/${name}`);
    const answer = staged.git('show', `main:${source}`);
    expect(staged.git('diff', '--name-only', stage, next)).toBe(source);
    expect(staged.git('show', `${next}:${source}`)).toBe(answer);
    expect(staged.git('show', `${stage}:${source}`)).toBe(
      (await deriveStarter(exercise, answer)).trimEnd(),
    );
  },
);

// `verify` proves that each starter is red, and each answer green with the later ones blank.
test('on a stage the earlier exercises pass, and its own is not written yet', async () => {
  kata.git('checkout', 'stage/03-turns');
  expect(await statusesOf(kata)).toEqual(['passed', 'passed', 'todo']);
});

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
  const { status, stderr } = await toolWith({ input }, kata, 'solve', '-');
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
