import { expect, test } from '@jest/globals';
import { ownPuzzleView } from './own-puzzle';

const puzzle = { path: 'my-puzzles/pipes-1.txt', right: { part1: '8', part2: '1' } };

test('a wrong answer is named, with the right one', () => {
  const view = ownPuzzleView({ ...puzzle, yours: { part1: '8', part2: '-9' } });
  expect(view).toContain('Your code answers 8 and -9. Part 2 is wrong: it should be 1.');
});

test('no answer is explained', () => {
  const view = ownPuzzleView({
    ...puzzle,
    yours: { kind: 'stopped', message: 'Timed out', trace: [] },
  });
  expect(view).toMatch(/gives no answer:\n +Timed out/);
});
