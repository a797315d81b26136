import { beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { Scratch, scratchPath } from '../../e2e/scratch';
import { statusesOf, tool } from '../../e2e/warm-tool';

const [DIRECTIONS, PIPES, TURNS] = ['directions', 'pipes', 'turns'].map(
  (name) => `src/pipes/${name}.ts`,
);
let kata: Scratch;

beforeAll(() => {
  kata = Scratch.course(['01', '02', '03', '04']);
});

test.each(['reset 1', 'skip', 'catch-up 2', 'undo'])('on main, %s refuses', async (command) => {
  expect(await tool(kata, ...command.split(' '))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('npm start'),
  });
  expect(kata.git('status', '--short')).toBe('');
});

describe("on a participant's branch", () => {
  beforeAll(async () => void (await tool(kata, 'start')));
  beforeEach(() => {
    kata.git('reset', '--hard', 'HEAD^{/Put in the starters}');
    kata.git('clean', '--force');
  });

  test('there is nothing to undo at first', async () => {
    expect(await tool(kata, 'undo')).toMatchObject({
      status: 2,
      stderr: 'There is nothing to undo on this branch.\n',
    });
  });

  test('list shows where you are', async () => {
    kata.solve('01-directions');
    expect((await tool(kata, 'list')).stdout).toMatch(
      /✓ 01-directions.*\n +○ 02-pipes .*you are here\)\n +· 03-turns/,
    );
  });

  test('hint gives one more each time', async () => {
    const latest = [];
    for (const args of [[], ['1'], ['turns'], ['01'], ['01-directions']]) {
      const { stdout } = await tool(kata, 'hint', ...args);
      latest.push(stdout.match(/\d\d \w+: hint \d/g)?.at(-1));
    }
    expect(latest).toEqual([
      '01 Directions: hint 1',
      '01 Directions: hint 2',
      '03 Turns: hint 1',
      '01 Directions: hint 3',
      '01 Directions: hint 3',
    ]);
  });

  test('solution is a diff against yours, and changes nothing', async () => {
    expect((await tool(kata, 'solution')).stdout).toMatch(
      /\n- +throw new NotImplemented\('leftOf'\);\n\+ +return turn/,
    );
    expect(kata.git('status', '--short')).toBe('');
  });

  test('a mistyped command gets the nearest name', async () => {
    expect(await tool(kata, 'genrate')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Did you mean generate'),
    });
  });

  test('a mistyped exercise gets the nearest name', async () => {
    expect(await tool(kata, 'reset', 'directons')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Did you mean 01-directions?'),
    });
  });

  test('reset brings the starter back after the answer was committed', async () => {
    const starter = kata.read(DIRECTIONS);
    kata.solve('01-directions');
    kata.commit();
    expect((await tool(kata, 'reset', '1')).stdout).toContain('safe in backup');
    expect(kata.read(DIRECTIONS)).toBe(starter);
  });

  test.each([
    [['2'], [PIPES]],
    [
      ['1', 'turns'],
      [DIRECTIONS, TURNS],
    ],
    [['pipes'], [DIRECTIONS, PIPES, TURNS]],
    [['all'], [DIRECTIONS, PIPES, TURNS]],
  ])('reset %s takes just those', async (words, paths) => {
    for (const path of [DIRECTIONS, PIPES, TURNS]) kata.write(path, 'mine');
    await tool(kata, 'reset', ...words);
    expect([DIRECTIONS, PIPES, TURNS].filter((path) => kata.read(path) !== 'mine')).toEqual(paths);
  });

  test('skip backs up staged, unstaged and untracked work, and undo toggles', async () => {
    kata.write(DIRECTIONS, '// staged\n');
    kata.git('add', '.');
    kata.write(DIRECTIONS, '// unstaged\r\n');
    kata.write('notes é.txt', 'untracked');
    const backup = `refs/kata/backups/${/backup (\d+)/.exec((await tool(kata, 'skip')).stdout)?.[1]}`;
    expect(kata.read(DIRECTIONS)).toBe(kata.read('exercises/01-directions/solution.ts'));
    expect(
      [`^2:${DIRECTIONS}`, `:${DIRECTIONS}`, ':notes é.txt'].map((path) =>
        kata.git('show', backup + path),
      ),
    ).toEqual(['// staged', '// unstaged', 'untracked']);

    kata.write(PIPES, '// later work\n');
    await tool(kata, 'undo');
    expect([kata.read(DIRECTIONS), kata.git('show', `:${DIRECTIONS}`), kata.read(PIPES)]).toEqual([
      '// unstaged\r\n',
      '// staged',
      '// later work\n',
    ]);
    await tool(kata, 'undo');
    expect(kata.read(DIRECTIONS)).toBe(kata.read('exercises/01-directions/solution.ts'));
    expect((await tool(kata, 'undo', 'list')).stdout).toContain(
      'before "skip 01-directions" on my-kata',
    );
  });

  test('catch-up keeps what is right, even where it was red for an earlier fault', async () => {
    kata.solve('01-directions');
    kata.edit(DIRECTIONS, 'heading + by + 4', 'heading - by + 4');
    kata.solve('03-turns');
    const { status, stdout } = await tool(kata, 'catch-up', '4');
    expect(stdout).toMatch(/model answer for: 01-directions, 02-pipes\nKept as they are: 03-turns/);
    expect([status, kata.read(TURNS)]).toEqual([0, expect.stringContaining('My own work')]);
    expect(await statusesOf(kata)).toEqual(['passed', 'passed', 'passed', 'todo']);
  });

  test('killed between two files, catch-up has lost nothing, and the next command says so', async () => {
    kata.write(DIRECTIONS, '// first try\n');
    kata.write(PIPES, '// second try\n');
    const killer = new Scratch(scratchPath());
    killer.write(
      'kill.js',
      `const fs = require('fs'), rename = fs.renameSync;
      fs.renameSync = (from, to) => (from === ${JSON.stringify(kata.path(PIPES))} ? process.kill(process.pid, 'SIGKILL') : rename(from, to));`,
    );
    expect(
      kata.node(['--require', killer.path('kill.js'), 'workshop/bin.js', 'catch-up', '3']).status,
    ).not.toBe(0);
    expect([kata.read(DIRECTIONS), kata.read(PIPES)]).toEqual([
      kata.read('exercises/01-directions/solution.ts'),
      '// second try\n',
    ]);
    const said = /"catch-up 03-turns" stopped half way[^]*npm run kata undo (\d+)/;
    expect((await tool(kata, 'test')).stdout).toMatch(said);
    await tool(kata, 'undo', said.exec((await tool(kata, 'skip', '2')).stderr)?.[1] ?? '');
    expect([kata.read(DIRECTIONS), kata.read(PIPES)]).toEqual([
      '// first try\n',
      '// second try\n',
    ]);
  });
});
