// ESLint keeps the layers in order. Within a layer, and for imports of types alone, this does.

import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from '@jest/globals';
import { preProcessFile } from 'typescript';
import { filesUnder, ROOT } from './shared/files';

function circlesIn(imports: Map<string, string[]>) {
  const [circles, seen] = [[], new Set()];
  const visit = (file, path) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of imports.get(file) ?? []) visit(next, [...path, file]);
  };
  for (const file of imports.keys()) visit(file, []);
  return circles;
}

function importsOf(file: string) {
  return preProcessFile(readFileSync(join(ROOT, file), 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => posix.join(posix.dirname(file), fileName.replace(/\.[jt]s$/, '')))
    .flatMap((path) => [`${path}.ts`, `${path}/index.ts`]);
}

test('a circle is found', () => {
  const imports = new Map(Object.entries({ a: ['b'], b: ['c', 'd'], c: ['d'], d: ['b'] }));
  expect(circlesIn(imports)).toEqual(['b → c → d → b']);
});

test('no file imports itself by way of others', () => {
  const files = ['src', 'features', 'test', 'workshop']
    .flatMap((folder) => filesUnder(ROOT, folder))
    .filter((file) => file.endsWith('.ts'));
  expect(circlesIn(new Map(files.map((file) => [file, importsOf(file)])))).toEqual([]);
});
