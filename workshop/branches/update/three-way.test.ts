import { expect, test } from '@jest/globals';
import { edited } from '../git/trees';
import { mergeInto } from './three-way';

type Blobs = Record<string, string | undefined>;

const files = (blobs: Blobs) =>
  new Map(
    Object.entries(blobs).flatMap(([path, blob]) =>
      blob ? [[path, { blob, mode: blob === 'link' ? '120000' : '100644' }] as const] : [],
    ),
  );

function merge(mine: Blobs, before: Blobs, after: Blobs) {
  const { edits, kept, displaced } = mergeInto(files(mine), {
    before: files(before),
    after: files(after),
    sources: new Set(['source']),
    join: (_, [mine, , after]) =>
      mine === 'clash'
        ? { blob: after, isClean: false }
        : { blob: `${mine}+${after}`, isClean: true },
  });
  const blobs = (all) => Object.fromEntries([...all].map(([path, { blob }]) => [path, blob]));
  return { files: blobs(edited(files(mine), edits)), kept, displaced: blobs(displaced) };
}

const none = undefined;

test.each([
  ['an untouched file follows the course', 'old', 'old', 'new', 'new'],
  ['a new file arrives', none, none, 'new', 'new'],
  ['an untouched file leaves with the course', 'old', 'old', none, none],
  ['changes on both sides are joined', 'mine', 'old', 'new', 'mine+new'],
  ['a file of their own is left alone', 'mine', none, none, 'mine'],
  ['an edit is left alone if the course has not moved', 'mine', 'old', 'old', 'mine'],
  ['the same mend on both sides is no collision', 'new', 'old', 'new', 'new'],
  ['a file that they deleted comes back when the course changes it', none, 'old', 'new', 'new'],
])('%s', (_, mine, before, after, file) => {
  expect(merge({ file: mine }, { file: before }, { file: after })).toEqual({
    files: { file },
    kept: [],
    displaced: {},
  });
});

test.each([
  ['the changes collide', 'clash', 'old', 'new'],
  ['the course drops a file that they edited', 'mine', 'old', none],
  ['both sides added it', 'mine', none, 'new'],
  ['they made it a symbolic link', 'link', 'old', 'new'],
])("the course's wins, and theirs is handed on, when %s", (_, mine, before, after) => {
  expect(merge({ file: mine }, { file: before }, { file: after })).toEqual({
    files: { file: after },
    kept: [],
    displaced: { file: mine },
  });
});

test('an edited exercise file is not merged, even where it could be', () => {
  expect(merge({ source: 'mine' }, { source: 'old' }, { source: 'new' })).toEqual({
    files: { source: 'mine' },
    kept: ['source'],
    displaced: {},
  });
});

test('a folder that they deleted stays deleted', () => {
  const after = { 'a/b/c': 'new', 'a/b/d/e': 'new', 'a/f': 'new' };
  expect(merge({ 'a/f': 'old' }, { 'a/b/c': 'old', 'a/f': 'old' }, after).files).toEqual({
    'a/f': 'new',
  });
});
