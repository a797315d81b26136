// Merges two changes of one file: line by line, or else by what the file's format says.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { mergeFeature } from '../course/feature-merge';
import { inTemporaryFolder } from '../temporary';
import { Git } from './git';

type Versions<T> = readonly [mine: T, before: T, after: T];

/** The merged blob, or undefined if the changes collide. Given no `path`, only lines are merged. */
export function mergeBlobs(git: Git, blobs: Versions<string>, path = ''): string | undefined {
  const contents = blobs.map((blob) => git.bytes(['cat-file', 'blob', blob]));
  const [mine, before, after] = contents.map(String);
  const input = mergeLines(git, contents) ?? mergeText(git, path, [mine, before, after]);
  return input === undefined ? undefined : git.run(['hash-object', '-w', '--stdin'], { input });
}

function mergeText(git: Git, path: string, texts: Versions<string>): string | undefined {
  if (path.endsWith('.feature'))
    return mergeFeature(texts, (...parts) => mergeLines(git, parts)?.toString());
  return path.endsWith('.json') ? mergeJson(texts) : undefined;
}

function mergeLines(git: Git, contents: readonly (string | Buffer)[]): Buffer | undefined {
  return inTemporaryFolder((folder) => {
    const files = contents.map((content, index) => {
      const file = join(folder, String(index));
      writeFileSync(file, content);
      return file;
    });
    const isClean = git.ask(['merge-file', '--quiet', ...files]) !== undefined;
    return isClean ? readFileSync(files[0]) : undefined;
  });
}

/** Key by key: a class's own name in package.json stands right above the release's version. */
export function mergeJson(texts: Versions<string>): string | undefined {
  try {
    const [mine, before, after] = texts.map((text): unknown => JSON.parse(text));
    return `${JSON.stringify(mergeValues([mine, before, after]), null, 2)}\n`;
  } catch {
    return undefined;
  }
}

function mergeValues([mine, before, after]: Versions<unknown>): unknown {
  if (isDeepStrictEqual(mine, before)) return after;
  if (isDeepStrictEqual(after, before) || isDeepStrictEqual(after, mine)) return mine;
  if (!isObject(mine) || !isObject(before) || !isObject(after)) throw new Error('They collide.');
  return Object.fromEntries(
    Object.keys({ ...after, ...mine }).map((key) => [
      key,
      mergeValues([mine[key], before[key], after[key]]),
    ]),
  );
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
