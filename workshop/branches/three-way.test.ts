import { expect, test } from '@jest/globals';
import { mergeInto } from './three-way';

type Blobs = Record<string, string | undefined>;

const files = (blobs: Blobs) =>
  new Map(
    Object.entries(blobs).flatMap(([path, blob]) =>
      blob ? [[path, { blob, mode: blob === 'link' ? '120000' : '100644' }] as const] : [],
    ),
  );

function merge(mine: Blobs, before: Blobs, after: Blobs) {
  const { edits, kept } = mergeInto(files(mine), {
    before: files(before),
    after: files(after),
    sources: new Set(['source']),
    mergeText: (mine, _, after) => (mine === 'clash' ? undefined : `${mine}+${after}`),
  });
  return { edits: [...edits].map(([path, entry]) => `${path}: ${entry?.blob ?? 'gone'}`), kept };
}

const none = undefined;

test.each([
  ['an untouched file follows the course', 'old', 'old', 'new', ['file: new']],
  ['a new file arrives', none, none, 'new', ['file: new']],
  ['an untouched file leaves with the course', 'old', 'old', none, ['file: gone']],
  ['changes on both sides are joined', 'mine', 'old', 'new', ['file: mine+new']],
  ['a file of their own is left alone', 'mine', none, none, []],
  ['an edit is left alone if the course has not moved', 'mine', 'old', 'old', []],
  ['the same mend on both sides is no conflict', 'new', 'old', 'new', []],
])('%s', (_, mine, before, after, edits) => {
  expect(merge({ file: mine }, { file: before }, { file: after })).toEqual({ edits, kept: [] });
});

test.each([
  ['the changes collide', 'clash', 'old', 'new'],
  ['the course drops a file that they edited', 'mine', 'old', none],
  ['they deleted a file that the course changes', none, 'old', 'new'],
  ['both sides added it', 'mine', none, 'new'],
  ['they made it a symbolic link', 'link', 'old', 'new'],
])('theirs is kept and named when %s', (_, mine, before, after) => {
  expect(merge({ file: mine }, { file: before }, { file: after })).toEqual({
    edits: [],
    kept: ['file'],
  });
});

test('an edited exercise file is not merged, even where it could be', () => {
  expect(merge({ source: 'mine' }, { source: 'old' }, { source: 'new' })).toEqual({
    edits: [],
    kept: ['source'],
  });
});

test('a file of theirs does not give way to a folder, nor a folder to a file', () => {
  expect(merge({ a: 'mine', 'b/c': 'mine' }, {}, { 'a/d': 'new', b: 'new' })).toEqual({
    edits: [],
    kept: ['a/d', 'b'],
  });
});

test('the course may turn a file of its own into a folder', () => {
  expect(merge({ a: 'old' }, { a: 'old' }, { 'a/b': 'new' }).edits).toEqual([
    'a: gone',
    'a/b: new',
  ]);
});
