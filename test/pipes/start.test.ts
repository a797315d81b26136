import { test } from '@jest/globals';
import fc from 'fast-check';
import { parseMaze } from '../../src/pipes/maze';
import { connectedSides, pipeAt, startCandidates } from '../../src/pipes/start';
import { expectMembers, expectPicture, expectSame, expectThat } from '../support/expect';
import { anyMaze, mirrored, rotated, rowsOf } from '../support/mazes';
import { check, given } from '../support/property';
import { showDirection } from '../support/words';

/** Nine cells of anything, with the S in any of them. */
const anySurroundings = fc
  .tuple(fc.array(fc.constantFrom(...'.-|LJ7F'), { minLength: 9, maxLength: 9 }), fc.nat(8))
  .map(([cells, at]) =>
    cells
      .with(at, 'S')
      .join('')
      .replace(/...(?!$)/g, '$&\n'),
  );

test('Every pipe of a maze shows, and nothing else does', () => {
  check(
    fc.property(anyMaze, ({ text }) => {
      const [maze, rows] = [parseMaze(text), rowsOf(text)];
      const shown = rows.map((row, y) => [...row].map((_, x) => pipeAt(maze, { x, y }) ?? '.'));
      expectPicture(
        'pipeAt of each cell, with . for undefined',
        shown,
        rowsOf(text.replace('S', '.')),
      );
    }),
  );
});

test('The pipe that S really hides is always a candidate', () => {
  check(
    fc.property(anyMaze, ({ text, plan, start }) => {
      const [yours, hidden] = [startCandidates(parseMaze(text)), plan[start.y][start.x]];
      const isListed = yours.some((pipe) => pipe === hidden);
      expectThat(
        'startCandidates(maze)',
        isListed,
        `a list with ${hidden} in it`,
        `[${yours.join(', ')}]`,
      );
    }),
  );
});

test('There is one candidate for each pair of connected sides', () => {
  check(
    fc.property(anySurroundings, (text) => {
      given({ maze: text });
      const maze = parseMaze(text);
      const sides = connectedSides(maze);
      const what = `the number of candidates, as connectedSides is [${sides.map(showDirection).join(', ')}]`;
      expectSame(what, startCandidates(maze).length, [0, 0, 1, 3, 6][sides.length]);
    }),
    200,
  );
});

test.each([
  ['Rotating', rotated],
  ['Mirroring', mirrored],
])('%s the maze does the same to its candidates', (_, change) => {
  check(
    fc.property(anySurroundings, (text) => {
      given({ maze: text });
      const before = startCandidates(parseMaze(text));
      given({ 'your candidates': `[${before.join(', ')}]`, 'changed maze': change(text) });
      const after = startCandidates(parseMaze(change(text)));
      expectMembers('startCandidates of the changed maze', after, before.map(change));
    }),
    200,
  );
});
