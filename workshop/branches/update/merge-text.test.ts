import { expect, test } from '@jest/globals';
import { mergeJson } from './merge-text';

const merge = (...[mine, before, after]: object[]) =>
  mergeJson([JSON.stringify(mine), JSON.stringify(before), JSON.stringify(after)]);

test('JSON is merged key by key, at any depth', () => {
  const merged = merge(
    { name: 'mine', version: 1, uses: { old: 1, mine: 1 } },
    { name: 'kata', version: 1, uses: { old: 1 } },
    { name: 'kata', version: 2, uses: { new: 1 } },
  );
  expect(JSON.parse(merged?.text ?? '')).toEqual({
    name: 'mine',
    version: 2,
    uses: { new: 1, mine: 1 },
  });
});

test("where both changed one value the course's wins, and their other keys stay", () => {
  const merged = merge({ list: [1, 2], mine: 1 }, { list: [1] }, { list: [1, 3] });
  expect(JSON.parse(merged?.text ?? '')).toEqual({ list: [1, 3], mine: 1 });
  expect(merged?.isClean).toBe(false);
  expect(mergeJson(['{', '{}', '{"a":1}'])).toBeUndefined();
});
