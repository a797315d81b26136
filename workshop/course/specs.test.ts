import { expect, test } from '@jest/globals';
import { isTheirOwn } from './specs';

test.each([
  ['hunts/03-turns.feature', true],
  ['features/toy/03-mine.feature', true],
  ['features/steps/mine.ts', true],
  ['test/toy/maze.mine-2.test.ts', true],
  ['test/mine/cards.test.ts', true],
  ['features/toy/steps/maze.ts.yours-2', true],
  ['features/toy/23-mine-field.feature', false],
  ['test/toy/mine-field.test.ts', false],
  ['src/toy/gold-mine.ts', false],
])('by its name, %s is their own: %s', (path, isOwn) => {
  expect(isTheirOwn(path)).toBe(isOwn);
});
