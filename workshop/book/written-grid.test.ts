import { expect, test } from '@jest/globals';
import { writtenGrid } from './written-grid';

test.each([
  ['S7\nLJ', 'maze'],
  ['F7***-\nLJ*.*7', 'maze'],
  ['S-7\n|?|\nL-J', 'maze'],
  ['##.\n..O', 'pixels'],
  ['....\n...#', 'pixels'],
  ['Tile 1:   Tile 2:\n##.       ...', 'pixels'],
  ['(2, 1) (3, 1)', undefined],
  ['. . .\n. 7 .', undefined],
  ['<row>', undefined],
  ['Plain words', undefined],
  ['', undefined],
])('%j is drawn as %s', (written, kind) => {
  const grid = writtenGrid(written);
  expect(grid && (grid.keepsText ? 'maze' : 'pixels')).toBe(kind);
});

test('each # is drawn where it is written', () => {
  expect(writtenGrid('##.\n..#')?.drawing.body.source).toContain(
    'class="fill-blue" d="M0 0h2v1h-2zM2 1h1v1h-1z"',
  );
});
