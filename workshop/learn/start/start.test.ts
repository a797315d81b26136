import { existsSync } from 'node:fs';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { remove } from '../../shared/files';
import { Scratch, scratchPath } from '../../e2e/scratch';
import { statusesOf, tool } from '../../e2e/warm-tool';

const DIRECTIONS = 'src/pipes/directions.ts';
let origin: Scratch;

const blanks = (kata: Scratch) =>
  ['directions', 'pipes', 'turns'].filter((name) =>
    kata.read(`src/pipes/${name}.ts`).includes('NotImplemented'),
  );

beforeAll(async () => {
  origin = Scratch.course();
  origin.write('NOTES.md', 'A second commit, so that a shallow clone really is.\n');
  origin.commit();
  await tool(origin, 'stages');
});

describe('in a fresh clone', () => {
  let kata: Scratch;
  beforeAll(() => {
    kata = origin.clone();
  });

  test('main is green, and says how to begin', async () => {
    const { status, stdout } = await tool(kata, 'test');
    expect(stdout).toMatch(
      /Pipes ███ 3\/3[^]*kata stages, then git checkout stage\/03-turns\n.*npm start\n\n\d+ passed, 0 failed\n$/,
    );
    expect(status).toBe(0);
  });

  test('start will not overwrite uncommitted work', async () => {
    kata.write(DIRECTIONS, 'mine');
    kata.write('exercises/02-pipes/solution.ts', 'also mine');
    const { status, stderr } = await tool(kata, 'start');
    expect(stderr).toMatch(
      /in the way:\n {2}src\/pipes\/directions.ts\n {2}exercises\/02-pipes\/solution.ts\n[^]*git stash/,
    );
    expect([status, kata.read(DIRECTIONS), kata.git('branch', '--show-current')]).toEqual([
      2,
      'mine',
      'main',
    ]);
    kata.git('checkout', '.');
    kata.git('clean', '--force', 'exercises');
  });

  test('start makes my-kata, with exercise 01 red on one screen', async () => {
    const { status, stdout } = await tool(kata, 'start');
    expect(stdout).toMatch(/01 Directions: 0 of \d+ scenarios pass[^]*leftOf is not written yet/);
    expect(stdout).toMatch(
      /Edit +src\/pipes\/directions.ts:\d+:\d+\nLesson exercises\/01-directions\/README.md/,
    );
    expect(stdout).toMatch(/Not watching: the output is not a terminal.* npm test\n$/);
    expect(stdout.split('\n').length).toBeLessThanOrEqual(24);
    expect([status, kata.git('branch', '--show-current'), kata.git('status', '--short')]).toEqual([
      0,
      'my-kata',
      '',
    ]);
    expect((await tool(kata, 'test')).status).toBe(1);
    expect(kata.git('branch', '--format=%(refname:short)')).toBe('main\nmy-kata');
  });

  test('a second start resumes, even from main', async () => {
    kata.solve('01-directions');
    kata.commit();
    kata.git('switch', 'main');
    expect((await tool(kata, 'start')).stdout).toMatch(/Welcome back[^]*02 Pipes: 0 of/);
  });

  test('a deleted .kata.json is named, and the branch is not taken for main', async () => {
    remove(kata.path('.kata.json'));
    for (const command of ['start', 'test', 'skip'])
      expect(await tool(kata, command)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('git restore .kata.json'),
      });
    kata.git('restore', '.kata.json');
  });

  test('the specs still run in the middle of a git command, and the screen names it', async () => {
    kata.git('bisect', 'start');
    expect((await tool(kata, 'test')).stdout).toMatch(/^A git bisect is in progress[^]*02 Pipes/);
    kata.git('bisect', 'reset');
  });

  test('a mistyped route gets the nearest name', async () => {
    expect(await tool(kata, 'start', 'trns')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Did you mean 03-turns?'),
    });
  });
});

test('a route in another track adds to the work, and fills in only what it needs', async () => {
  const kata = Scratch.course(['01', '02', '12', '13', '15']);
  const [PIPES, TRANSFORMS] = ['src/pipes/pipes.ts', 'src/jigsaw/transforms.ts'];
  await tool(kata, 'start');
  kata.solve('01-directions');
  kata.commit();
  for (const path of [PIPES, TRANSFORMS]) kata.edit(path, /$/, '// half done\n');

  const { stdout } = await tool(kata, 'start', '15,');

  expect(stdout).toMatch(/model answer: 12\n.*afterwards: 02, 13\n.*safe in backup 1/);
  expect(stdout).toMatch(/Pipes █░ 1\/2[^]*15 Edges: 0 of/);
  expect(kata.git('status', '--short')).toBe(` M ${PIPES}`);
  kata.solve('15-edges');
  expect((await tool(kata, 'start', '1', '2')).stdout).toMatch(/Jigsaw ░█ 1\/2[^]*02 Pipes: 0 of/);
});

test('a branch with another version of the tool is run by its own', async () => {
  const kata = origin.clone();
  await tool(kata, 'start');
  kata.write('workshop/bin.js', 'console.log("Another tool:", ...process.argv.slice(2));');
  kata.commit();
  kata.git('switch', 'main');
  expect(kata.kata('start').stdout).toMatch(/npm run kata update\n+Another tool: start\n$/);

  const work = kata.git('rev-parse', 'my-kata');
  kata.git('switch', 'main');
  expect(await tool(kata, 'start', '3')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('route was not added'),
  });
  expect(kata.git('rev-parse', 'HEAD')).toBe(work);
});

test('a shallow clone of main starts at the same stage', async () => {
  const kata = origin.clone('--depth=1');
  expect((await tool(kata, 'start', '2')).stdout).toContain('02 Pipes: 0 of');
  expect(kata.git('rev-parse', 'HEAD')).toBe(origin.git('rev-parse', 'stage/02-pipes'));
});

test('a shallow clone of one stage starts there, keeps early edits, and can take any route', async () => {
  const kata = origin.clone('--depth=1', '--branch=stage/02-pipes');
  kata.solve('02-pipes');
  expect((await tool(kata, 'start')).stdout).toContain('03 Turns: 0 of');
  await tool(kata, 'start', '1,');
  expect(blanks(kata)).toEqual(['directions', 'turns']);
  expect(kata.run('git', ['fsck']).status).toBe(0);
});

test('a ZIP of main becomes a repository with hooks', async () => {
  const kata = origin.download('main');
  expect((await tool(kata, 'start')).stdout).toContain('01 Directions: 0 of');
  expect(kata.git('branch', '--format=%(refname:short)')).toBe('main\nmy-kata');
  expect(existsSync(`${kata.git('config', 'core.hooksPath')}/post-commit`)).toBe(true);
});

test('a ZIP of a stage is a working course, and work done before start stays uncommitted', async () => {
  const kata = origin.download('stage/02-pipes');
  kata.solve('02-pipes');
  expect(await statusesOf(kata)).toEqual(['passed', 'passed', 'todo']);
  expect((await tool(kata, 'start')).status).toBe(0);
  expect(kata.git('status', '--short', '--branch')).toBe('## my-kata\n M src/pipes/pipes.ts');
});

test('with no git, start says what is needed', () => {
  const { status, stderr } = origin.node(['workshop/bin.js', 'start'], {
    env: { PATH: scratchPath() },
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining('needs git')]);
});
