import { chmodSync, existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Scratch, scratchPath } from '../e2e/scratch';
import { copy, filesUnder, remove, statIfThere } from './files';

function folderWith(...paths: string[]) {
  const folder = new Scratch(scratchPath());
  for (const path of paths) folder.write(path, path);
  return folder;
}

test('copy takes a folder to any depth, whatever its name, less what is not wanted', () => {
  const folder = folderWith('José/思/a.txt', 'José/b.txt', 'José/left/c.txt');
  copy(folder.path('José'), folder.path('new/Zoë'), (path) => !path.endsWith('left'));
  expect(filesUnder(folder.root, 'new')).toEqual(['new/Zoë/b.txt', 'new/Zoë/思/a.txt']);
  expect(folder.read('new/Zoë/思/a.txt')).toBe('José/思/a.txt');
});

test('copy replaces a file', () => {
  const folder = folderWith('é', 'ü');
  copy(folder.path('é'), folder.path('ü'));
  expect(folder.read('ü')).toBe('é');
});

test('remove takes a folder with read-only files, and does not mind if it has gone', () => {
  const folder = folderWith('José/思/a.思');
  chmodSync(folder.path('José/思/a.思'), 0o444);
  remove(folder.path('José'));
  remove(folder.path('José'));
  expect(existsSync(folder.path('José'))).toBe(false);
});

test('remove never follows a link', () => {
  const folder = folderWith('modules/kept.js');
  mkdirSync(folder.path('sandbox'));
  symlinkSync(folder.path('modules'), folder.path('sandbox/modules'), 'junction');
  remove(folder.path('sandbox'));
  expect(existsSync(folder.path('sandbox'))).toBe(false);
  expect(filesUnder(folder.root, 'modules')).toEqual(['modules/kept.js']);
});

test('a path through a file is not a free place', () => {
  const folder = folderWith('file');
  expect(statIfThere(folder.path('free/deeper'))).toBeUndefined();
  expect(() => statIfThere(folder.path('file/below/deeper'))).toThrow('ENOTDIR');
});
