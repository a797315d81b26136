import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Scratch, scratchPath } from '../e2e/scratch';
import { BookFolder } from './folder';

function write(folder: Scratch, files: Record<string, string>) {
  new BookFolder(folder.root).write(new Map(Object.entries(files)));
}

function contents(folder: Scratch) {
  const names = readdirSync(folder.root).filter((name) => name !== '.book-files');
  return Object.fromEntries(names.map((name) => [name, folder.read(name)]));
}

test("a new book replaces the old one's files, and leaves everything else", () => {
  const folder = new Scratch(scratchPath());
  folder.write('CNAME', 'mine');
  write(folder, { 'a.html': '1', 'dropped.html': '1', 'edited.html': '1' });
  folder.write('edited.html', 'mine');
  folder.write('notes.txt', 'mine');
  write(folder, { 'a.html': '2' });
  expect(contents(folder)).toEqual({
    CNAME: 'mine',
    'a.html': '2',
    'edited.html': 'mine',
    'notes.txt': 'mine',
  });
});

test.each(['a.html', 'new.html'])(
  "somebody's %s in the way stops the book, with nothing changed",
  (name) => {
    const folder = new Scratch(scratchPath());
    write(folder, { 'first.html': '1', 'a.html': '1' });
    folder.write(name, 'mine');
    const before = contents(folder);
    expect(() => write(folder, { 'first.html': '2', 'a.html': '2', 'new.html': '2' })).toThrow(
      name,
    );
    expect(contents(folder)).toEqual(before);
  },
);

test('a folder of other files, a file, a path through a file and no name are refused at once', () => {
  const folder = new Scratch(scratchPath());
  folder.write('index.html', 'mine');
  expect(() => new BookFolder(folder.root)).toThrow('not a book');
  expect(() => new BookFolder(folder.path('index.html'))).toThrow('is a file');
  expect(() => new BookFolder(folder.path('index.html/book'))).toThrow('cannot be written');
  expect(() => new BookFolder('')).toThrow('names no folder');
});

test('a write that fails half way leaves nothing behind', () => {
  const files = { 'a.html': '1', ['long'.repeat(100)]: '1' };
  const [fresh, empty] = [new Scratch(scratchPath()), new Scratch(scratchPath())];
  mkdirSync(empty.root);
  for (const folder of [fresh, empty])
    expect(() => write(folder, files)).toThrow('cannot be written');
  expect(existsSync(fresh.root)).toBe(false);
  expect(readdirSync(empty.root)).toEqual([]);
});
