import { existsSync } from 'node:fs';
import { afterEach, beforeAll, expect, test } from '@jest/globals';
import { Git } from '../../branches/git/git';
import { enterWorkBranch } from '../../branches/work/work-branch';
import { copy } from '../../shared/files';
import { inProcess } from '../../e2e/in-process';
import '../../e2e/kept-children';
import { Scratch } from '../../e2e/scratch';

let kata: Scratch;

const run = (args: string[], env = {}) =>
  inProcess(
    args.map((word) => (/\.(txt|svg)$/.test(word) ? kata.path(word) : word)),
    { root: kata.root, env },
  );
const draw = (puzzle: string, ...args: string[]) =>
  run(['draw', `my-puzzles/${puzzle}.txt`, ...args]);

beforeAll(async () => {
  kata = Scratch.course('all');
  await enterWorkBranch(new Git(kata.root), ['9,10,11,20,21,22']);
  kata.write('my-puzzles/maze.txt', '7F-7L\n-|J|F\n.LSJ|\n');
  kata.write('my-puzzles/broken.txt', '\nS-7\n|.|\nL.J\n');
  copy(kata.path('features/jigsaw/worked-jigsaw.txt'), kata.path('my-puzzles/jigsaw.txt'));
});
afterEach(() => void kata.git('restore', 'src'));

/** Puts a statement at the top of a function. */
const spoil = (file: string, name: string, statement: string) =>
  kata.edit(`src/${file}.ts`, new RegExp(`function ${name}\\(.*\\{`), `$& ${statement}`);

test('a half-done track shows what exists, and names the exercise that adds more', async () => {
  const maze = await draw('maze');
  expect(maze.status).toBe(0);
  expect(maze.stdout).toContain('┃ ▒▒┃');
  expect(maze.stdout).toContain('Next: exercise 09-green adds the answer to part 2');

  expect((await draw('jigsaw', '--out', 'half.svg')).stdout).toContain('Next: exercise 20-image');
  expect(kata.read('half.svg')).toMatch(/9 tiles, assembled 3×3.*exercise 20-image.*1951/s);
});

test('wrong results are drawn as they are; garbage, a hang and a syntax error cost a layer each', async () => {
  spoil('pipes/loop', 'farthest', 'return 77;');
  spoil('pipes/winding', 'winding', 'for (;;);');
  spoil('pipes/outline', 'traceOutline', 'return [null];');
  kata.write('src/pipes/inside.ts', 'export function (');
  const { status, stdout } = await run(['draw', 'my-puzzles/maze.txt', '--out', 'wrong.svg'], {
    KATA_TIME_LIMIT: '1',
  });
  expect(status).toBe(0);
  expect(stdout).toContain('exercise 07-winding: Timed out');
  expect(stdout).toContain('exercise 08-outline: it gave null in place of a point');
  expect(stdout).toContain('11-inside: Syntax error');
  expect(kata.read('wrong.svg')).toMatch(/A loop of 8 cells.*is 77 moves away/s);
});

test('wrong code that refuses a good maze still gets a picture', async () => {
  spoil('pipes/turns', 'classifyTurn', 'return 0;');
  const { status, stdout } = await draw('maze');
  expect(status).toBe(0);
  expect(stdout).toContain('┐ ┌───┐ └─');
  expect(stdout).toContain('Missing: the loop. Look at exercise 06-loop');
});

test('a wrong assembly is drawn as it is, and not blamed on the extra that is still blank', async () => {
  kata.edit('src/jigsaw/assembly.ts', 'Grid.fromRows(rows)', 'Grid.fromRows(rows.slice(1))');
  expect((await draw('jigsaw')).stdout).toContain('6 tiles, assembled 3×2');
});

test('a jigsaw that assemble refuses lies loose, and both causes are named', async () => {
  kata.edit('src/jigsaw/assembly.ts', 'if (stray)', 'if (!stray)');
  kata.edit('src/jigsaw/assembly.ts', 'stray.id', 'stray');
  const { stdout } = await draw('jigsaw');
  expect(stdout).toMatch(/9 tiles, not assembled.*Next: the extra 22-search.*"assemble"/s);
});

test('a bad puzzle is refused just as solve refuses it, and nothing is written', async () => {
  const refusal = await draw('broken', '--out', 'broken.svg');
  expect(refusal).toMatchObject({ status: 2, stderr: expect.stringContaining('line 4') });
  expect(refusal).toEqual(await run(['solve', 'my-puzzles/broken.txt']));
  expect(existsSync(kata.path('broken.svg'))).toBe(false);
});

test('a puzzle above the limit is refused before any code runs', async () => {
  spoil('pipes/maze', 'parseMaze', 'console.log("it ran");');
  kata.write('my-puzzles/huge.txt', `${'.'.repeat(2000)}\n`.repeat(2000));
  expect(await draw('huge', '--out', 'huge.svg')).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^.*huge.txt: .*limit.*250,000 cells.*\n$/),
  });
});

test('running out of memory blames no exercise, writes nothing, and is no success', async () => {
  spoil('pipes/loop', 'farthest', 'for (const all = []; ; ) all.push(new Array(1e6).fill(1));');
  const { status, stdout, stderr } = await run(
    ['draw', 'my-puzzles/maze.txt', '--out', 'hungry.svg'],
    { KATA_MEMORY_LIMIT: '150', KATA_TIME_LIMIT: '60' },
  );
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain('Ran out of memory (limit 150 MB)');
  expect(stderr).not.toMatch(/exercise|06/);
  expect(existsSync(kata.path('hungry.svg'))).toBe(false);
});
