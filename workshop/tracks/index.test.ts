import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { filesUnder, ROOT } from '../shared/files';
import { Scratch } from '../e2e/scratch';

test('the engine has no word of any one puzzle', () => {
  const files = ['book', 'learn', 'course', 'shared', 'tracks/draw']
    .flatMap((folder) => filesUnder(ROOT, `workshop/${folder}`))
    .filter((path) => !/(\.test|shipped)\.ts$/.test(path));
  const words = /\b(pipes|mazes?|tiles?|jigsaws?)\b/i;
  expect(files.length).toBeGreaterThan(50);
  expect(files.filter((path) => words.test(readFileSync(join(ROOT, path), 'utf8')))).toEqual([]);
});

test('the list of tracks loads no drawing code and nothing of src/', () => {
  const script = `require('./workshop/launcher/typescript'); require('./workshop/tracks/index.ts');
    console.log(Object.keys(require.cache).map((file) => require('path').relative('.', file)).join('\\n'))`;
  const loaded = new Scratch(ROOT).node(['-e', script]).stdout.split('\n');
  expect(loaded).toContain(join('workshop', 'tracks', 'index.ts'));
  expect(loaded.filter((path) => /^src|^workshop.*(drawings|pictures)/.test(path))).toEqual([]);
});
