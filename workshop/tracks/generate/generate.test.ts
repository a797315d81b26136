import { expect, test } from '@jest/globals';
import { inProcess } from '../../e2e/in-process';
import '../../e2e/kept-children';
import { Scratch, scratchPath } from '../../e2e/scratch';

const folder = new Scratch(scratchPath());
const kata = (command: string) =>
  inProcess(command.split(' ').map((word) => (word.endsWith('.txt') ? folder.path(word) : word)));

test.each(['pipes', 'jigsaw'])(
  'a generated %s puzzle solves to the answers that it was built with',
  async (name) => {
    const { puzzle, text, part1, part2 } = JSON.parse(
      (await kata(`generate ${name} --seed 7 --json --out ${name}.txt`)).stdout,
    );
    expect([
      puzzle,
      folder.read(`${name}.txt`),
      (await kata(`generate ${name} --seed 7`)).stdout,
    ]).toEqual([name, text, text]);
    expect(JSON.parse((await kata(`solve ${name}.txt --json`)).stdout)).toEqual({
      puzzle,
      part1,
      part2,
    });
  },
);

test.each([
  ['generate pipes --size 1', /\b2\b/],
  ['generate pipes --size big', /whole number/],
  ['generate pipes --kind upside-down', /upside-down/],
  ['generate jigsaw --size 40 --tile-side 5', /edge/],
  ['generate pipes --tile-side 5', /--tile-side means nothing to a maze/],
  ['generate sudoku', /pipes, jigsaw/],
  ['generate pipes --out mine.txt', /exists already/],
  ['generate pipes --out mine.txt/maze.txt', /cannot be written/],
])('%s is refused', async (command, reason) => {
  folder.write('mine.txt', 'mine');
  expect(await kata(command)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(reason),
  });
  expect(folder.read('mine.txt')).toBe('mine');
});
