import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, jest, test } from '@jest/globals';
import { hasPassed, judge } from './judgement';
import { loadCourse } from '../../course/course';
import { ROOT } from '../../shared/files';
import { examplesOf, generatedCases } from './cases';
import { Program } from './program';
import { trackNamed } from '../../tracks';
import { ENV, Scratch, scratchPath } from '../../e2e/scratch';
import { until } from '../../e2e/tmux';
import { tool } from '../../e2e/warm-tool';

const kata = Scratch.course('all');
const home = new Scratch(scratchPath());
mkdirSync(home.root);
const bin = kata.path('workshop/bin.js');
const judged = (words, env = {}) => home.node([bin, 'judge', ...words], { env });
const judgedHere = (...words: string[]) => tool(kata, 'judge', ...words);
const onPosix = process.platform === 'win32' ? test.skip : test;
/** The program itself, since a version manager's stand-in is slow to start. */
const python = spawnSync('python3', ['-c', 'import sys; print(sys.executable)'])
  .stdout?.toString()
  .trim();
const withPython = python ? test : test.skip;

// The puzzles are the same for every command, so they are made once.
const generated = generatedCases(trackNamed('pipes'));
const allGenerated = generatedCases;
jest
  .spyOn(jest.requireActual('./cases'), 'generatedCases')
  .mockImplementation((track, sizes) =>
    track.name === 'pipes' && !sizes ? generated : allGenerated(track, sizes),
  );

/** It follows the first pipe that points at S, and trusts the maze. */
function sloppy(text: string) {
  const rows = text.split('\n').filter(Boolean);
  const WAYS = { N: [0, -1, 'S'], S: [0, 1, 'N'], E: [1, 0, 'W'], W: [-1, 0, 'E'] };
  const ENDS = { '|': 'NS', '-': 'EW', L: 'NE', J: 'NW', 7: 'SW', F: 'SE' };
  let y = rows.findIndex((row) => row.includes('S'));
  let x = rows[y].indexOf('S');
  let way = [...'NESW'].find((w) =>
    ENDS[rows[y + WAYS[w][1]][x + WAYS[w][0]]]?.includes(WAYS[w][2]),
  );
  let [length, area] = [0, 0];
  do {
    const [dx, dy, back] = WAYS[way];
    [x, y, length, area] = [x + dx, y + dy, length + 1, area + x * dy];
    way = ENDS[rows[y][x]]?.replace(back, '');
  } while (way);
  return [length / 2, Math.abs(area) - length / 2 + 1];
}

/** Judges a function in place of a program, which would be started some 150 times. */
async function judgedAs(solver: (input: string) => string, ...words: string[]) {
  const spy = jest.spyOn(jest.requireActual('./process'), 'runOnce');
  spy.mockImplementation(async (_, { input }) => {
    try {
      return { status: 0, stdout: solver(input), stderr: '' };
    } catch (error) {
      return { status: 1, stdout: '', stderr: String(error) };
    }
  });
  return judgedHere(...words, 'solver').finally(() => spy.mockRestore());
}

const PYTHON = `
import sys
rows = open(sys.argv[1]).read().split()
ENDS = {'|': (-1j, 1j), '-': (1, -1), 'L': (-1j, 1), 'J': (-1j, -1), '7': (1j, -1), 'F': (1j, 1)}
grid = {complex(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
assert len(set(map(len, rows))) == 1 and set(grid.values()) <= set('|-LJ7F.SIO')
[start] = [at for at in grid if grid[at] == 'S']

def walk(way):
    at, length, area = start, 0, 0
    while True:
        at, length, area = at + way, length + 1, area + at.real * way.imag
        if at == start:
            return length // 2, int(abs(area)) - length // 2 + 1
        if -way not in ENDS.get(grid.get(at), ()):
            return None
        way += sum(ENDS[grid[at]])

answers, _ = filter(None, map(walk, (1, -1, 1j, -1j)))
print(*answers, sep='\\n')`;

withPython('a right solver in another language passes, with the puzzle in a file', () => {
  home.write('my solver.py', PYTHON);
  const { status, stdout } = judged(['pipes', python, '-S', 'my solver.py', '{}', '--json']);
  const { cases } = examplesOf(ROOT, trackNamed('pipes'));
  expect(JSON.parse(stdout)).toMatchObject({ failed: 0, notRun: 0, failures: [] });
  expect(JSON.parse(stdout).passed).toBeGreaterThan(cases.length);
  expect(status).toBe(0);
});

test('a sloppy solver is told that it will do for real inputs, and is shown what it misses', async () => {
  const { status, stdout } = await judgedAs((text) => sloppy(text).join('\n'), 'pipes');
  const [real, beyond] = stdout.split('\n\n');
  expect(real).toMatch(/^What every real .* needs: (\d+)\/\1\n[^✗]+$/);
  expect(beyond).toMatch(/✗ +\d+\/\d+ +Junk may point at S/);
  expect(stdout).toMatch(/smallest puzzle that failed:[^]*expected +.+\n +got +.+/);
  expect(stdout).toContain('passed all that a real input needs');
  const [, saved] = /solver < (\S+)/.exec(stdout);
  expect(kata.read(saved)).toContain('S');
  expect(status).toBe(1);
});

describe('a program as people write them', () => {
  const reading = (path: string) =>
    `${sloppy}\nconsole.log(sloppy(require('node:fs').readFileSync(${path}, 'utf8')).join('\\n'));`;
  const REAL = /^What every real .* needs: (\d+)\/\1\n/;

  test('may read a fixed file, which is put back, and answer one part', async () => {
    kata.write('input.txt', 'Their own');
    const solver = () =>
      `Part 2:\n${sloppy(kata.read('input.txt'))[1].toLocaleString('en')} in 3 ms`;
    const { stdout } = await judgedAs(solver, '--input', 'input.txt', '--part', '2', 'pipes');
    expect(stdout).toMatch(REAL);
    expect(kata.read('input.txt')).toBe('Their own');
  });

  test('may rely on an empty line at the end, as far as real inputs go', async () => {
    const solver = (text) => sloppy(text.split('\n').slice(0, -2).join('\n')).join('\n');
    const { status, stdout } = await judgedAs(solver, 'pipes');
    expect([status, stdout]).toEqual([1, expect.stringMatching(REAL)]);
    expect(stdout).toMatch(/✗ +2\/3 +A text may end/);
  });

  test('that is wrong for real inputs is shown only the first list', async () => {
    const { status, stdout } = await judgedAs((text) => `${sloppy(text).join('\n')}1`, 'pipes');
    expect(status).toBe(1);
    expect(stdout).not.toMatch(/full specification needs:/);
  });

  test.each([
    ['ignores its puzzle', "console.log('8\\n1')", /each time it answered 8 and 1[^]*--input/],
    ['lacks its file', reading("'day10.txt'"), /could not find a file[^]*--input/],
    ['wants a file argument', reading('process.argv[2]'), /add \{\}/],
    ['gives one answer', "console.log('Part 1: 8\\nPart 2: None')", /only one answer[^]*--part 1/],
  ])('that %s is stopped at once, with the remedy', async (_, code, remedy) => {
    kata.write('shape.js', code);
    const { status, stderr } = await judgedHere('pipes', 'shape.js');
    expect([status, stderr.replaceAll('\n', ' ')]).toEqual([2, expect.stringMatching(remedy)]);
  });

  test('keeps a flag of its own that judge has too', async () => {
    kata.write('flags.js', 'console.log(process.argv.slice(2).join())');
    expect((await judgedHere('pipes', 'flags.js', '--part', 'x', '--input', 'y')).stderr).toContain(
      '--part,x,--input,y',
    );
  });

  onPosix.each(['SIGINT', 'SIGKILL'])('has its file back after %s', async (signal) => {
    home.write('input.txt', 'Their own');
    home.write('slow.js', 'setTimeout(() => {}, 3000)');
    const args = [bin, 'judge', '--input', 'input.txt', 'pipes', 'slow.js'];
    const child = spawn(process.execPath, args, { cwd: home.root, env: ENV });
    const holds = (pattern) => () =>
      existsSync(home.path('input.txt')) && pattern.test(home.read('input.txt'));
    await until(holds(/S/), () => 'It never began');
    expect(await judgedHere('--input', home.path('input.txt'), 'pipes', 'slow.js')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('in the way'),
    });
    child.kill(signal);
    await until(holds(/^Their own$/), () => 'The file is not back');
    expect(existsSync(home.path('input.txt.yours'))).toBe(false);
  });
});

test('a right solver in TypeScript needs no command before it', async () => {
  kata.write(
    'mine.ts',
    `import { readFileSync } from 'node:fs';
    import { solveJigsaw } from './src/jigsaw/solve';
    const answers: object = solveJigsaw(readFileSync(0, 'utf8'));
    Object.values(answers).forEach((answer) => console.log(answer));`,
  );
  const [track, program] = [trackNamed('jigsaw'), new Program(['mine.ts'], kata.root)];
  const { cases } = examplesOf(ROOT, track);
  const some = [cases[0], cases.at(-1), generatedCases(track, [undefined])[0]];
  const tried = await judge(some, ({ text }) => program.attempt(text));
  expect(tried.map(hasPassed)).toEqual([true, true, true]);
});

describe('a program that has to be stopped', () => {
  const FORKING = `
    const { pid } = require('node:child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 99)']);
    require('node:fs').writeFileSync('pids', JSON.stringify([process.pid, pid]));
    setInterval(() => {}, 99);`;
  const isRunning = (pid) =>
    /^[^Z]/.test(home.run('ps', ['-o', 'stat=', '-p', String(pid)]).stdout.trim());
  const expectNoProcess = () =>
    until(
      () => !JSON.parse(home.read('pids')).some(isRunning),
      () => 'A process is left',
    );

  onPosix('hangs: its puzzle is drawn, the rest are spared, and no process is left', async () => {
    home.write('hang.js', FORKING);
    const { status, stdout } = judged(['pipes', 'hang.js'], { KATA_TIME_LIMIT: '2' });
    expect(stdout).toMatch(/┗━[^]*got +timed out[^]*0 passed, 1 failed, \d+ not run/);
    expect(status).toBe(1);
    await expectNoProcess();
  });

  onPosix('is ended by Ctrl-C too', async () => {
    home.write('pids', '');
    home.write('hang.js', FORKING);
    const child = spawn(process.execPath, [bin, 'judge', 'pipes', 'hang.js'], {
      cwd: home.root,
      env: ENV,
    });
    await until(
      () => home.read('pids') !== '',
      () => 'It never began',
    );
    child.kill('SIGINT');
    await once(child, 'exit');
    await expectNoProcess();
  });

  test('floods its output', async () => {
    kata.write(
      'flood.js',
      "(function more() { process.stdout.write('1\\n'.repeat(1e5), more); })();",
    );
    expect(JSON.parse((await judgedHere('pipes', 'flood.js', '--json')).stdout).failures).toEqual([
      expect.objectContaining({ got: expect.stringContaining('too much output') }),
    ]);
  });

  test('on one Rule is still tried on the others', async () => {
    const cases = ['a', 'b', 'b', 'c'].map((rule) => ({ rule, text: rule, isBeyond: false }));
    const attempt = async ({ text }) => ({ wasStopped: text === 'b' });
    const tried = await judge(cases, attempt);
    expect(tried.map(({ attempt }) => attempt?.wasStopped)).toEqual([
      false,
      true,
      undefined,
      false,
    ]);
  });
});

test.each([
  [['pipes', 'no-such-program'], /"no-such-program" cannot be started. No program or file/],
  [['pipes', 'missing.ts'], /"missing.ts" cannot be started/],
  [['pipes', 'echo 4; echo 1'], /No shell is used/],
  [['pipes', join(ROOT, 'LICENSE')], /Put the command that runs it before it/],
  [['python3', 'solve.py'], /"python3" is no puzzle. Choose pipes or jigsaw/],
])('%j is refused', async (words, reason) => {
  expect(await judgedHere(...words)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(reason),
  });
});

test('verify names a mistake that the acceptance feature lets through', async () => {
  kata.edit('features/pipes/00-acceptance.feature', /\n {2}Rule: S may hide[^]*/, '');
  for (const { id, folder } of loadCourse(kata.root).exercises)
    if (id !== '05-start') kata.write(`${folder}/mistakes.yaml`, '');
  kata.write('features/pipes/conformance.feature', 'Feature: No more\n');
  const { status, stdout } = await tool(kata, 'verify', 'acceptance/pipes');
  expect(stdout).toMatch(/lets through \d\d-\w+'s mistake ".+", which gives .+ in place of/);
  expect(status).toBe(1);
});
