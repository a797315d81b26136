import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Scratch, scratchPath } from '../../e2e/scratch';
import { panel } from './pictures/panel';
import { fileOf } from './pictures/picture';
import { targetOf } from './target';

test.each([
  ['maze.png', 'must end in .svg'],
  ['missing/maze.svg', 'folder that does not exist'],
  ['folder.svg', 'is a folder'],
  ['mine.svg', 'exists already'],
  ['mine.svg/deeper/maze.svg', 'cannot be written'],
  [`${'long'.repeat(62)}.svg`, 'cannot be written'],
])('--out %s is refused, and nothing changes', (out, reason) => {
  const folder = new Scratch(scratchPath());
  folder.write('mine.svg', 'mine');
  folder.write('folder.svg/inner', '');
  expect(() => targetOf(folder.path(out)).write('new')).toThrow(reason);
  expect(readdirSync(folder.root)).toEqual(['folder.svg', 'mine.svg']);
  expect(folder.read('mine.svg')).toBe('mine');
});

test('an earlier drawing is replaced', () => {
  const folder = new Scratch(scratchPath());
  folder.write('maze.svg', fileOf(panel(1, 1, []), 0));
  targetOf(folder.path('maze.svg')).write('new');
  expect(folder.read('maze.svg')).toBe('new');
});
