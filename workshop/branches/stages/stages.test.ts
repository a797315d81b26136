import { beforeAll, expect, test } from '@jest/globals';
import { Scratch } from '../../e2e/scratch';
import { tool } from '../../e2e/warm-tool';

let kata: Scratch;
const tip = (branch: string) => kata.git('rev-parse', branch);

beforeAll(() => {
  kata = Scratch.course();
});

test('--check reports missing stages, and builds none', async () => {
  expect(await tool(kata, 'stages', '--check')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('stage/03-turns is missing'),
  });
  expect(kata.git('branch', '--list', 'stage/*')).toBe('');
});

test('stages builds from the commit, and touches neither work tree nor index', async () => {
  kata.write('src/pipes/turns.ts', 'uncommitted');
  expect((await tool(kata, 'stages')).status).toBe(0);
  expect(kata.git('status', '--short', '--branch')).toBe('## main\n M src/pipes/turns.ts');
  expect(kata.git('diff', 'main', 'stage/done', '--', 'src')).toBe('');
  expect((await tool(kata, 'stages', '--check')).status).toBe(0);
  kata.git('checkout', '.');
});

test("a stage that is checked out, or has someone's commits, is never moved", async () => {
  kata.git('switch', 'stage/02-pipes');
  kata.solve('02-pipes');
  kata.commit();
  kata.git('switch', 'main');
  kata.write('NOTES.md', 'A newer course\n');
  kata.commit();
  kata.git('switch', 'stage/03-turns');
  const before = ['stage/02-pipes', 'stage/03-turns'].map(tip);

  expect((await tool(kata, 'stages', '--check')).stdout).toContain('stage/01-directions is stale');
  const { stdout } = await tool(kata, 'stages');
  expect(stdout).toContain("stage/02-pipes was left alone: it has someone's commits on it");
  expect(stdout).toContain('stage/03-turns was left alone: it is checked out');
  expect(['stage/02-pipes', 'stage/03-turns'].map(tip)).toEqual(before);
  expect(tip('stage/01-directions^')).toBe(tip('main'));
});
