// Joins two changes of one file. Where they collide, the course's wins.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { keepsItsExamples } from '../migration/own-examples';
import { keepsItsNames } from '../migration/script';
import { inTemporaryFolder } from '../../shared/temporary';
import { Git } from '../git/git';
import { readBlobs, writeBlob } from '../git/trees';
import { Joined, Versions } from './three-way';

export function joinBlobs(git: Git, path: string, blobs: Versions<string>): Joined {
  const versions = readBlobs(git, blobs);
  const [mine, before, after] = versions.map(String);
  const merged = mergeLines(git, versions);
  if (merged && isSound(path, [mine, before, after], String(merged)))
    return { blob: writeBlob(git, merged), isClean: true };
  const json = path.endsWith('.json') && mergeJson([mine, before, after]);
  if (json) return { blob: writeBlob(git, json.text), isClean: json.isClean };
  return { blob: blobs[2], isClean: false };
}

/** Lines that merge well may still lose a name that they use, or land under another Background. */
function isSound(path: string, [mine, before, after]: Versions<string>, merged: string): boolean {
  if (path.endsWith('.feature')) return keepsItsExamples(mine, before, merged);
  return !/^(features|test)\/.*\.ts$/.test(path) || keepsItsNames(before, after);
}

/** Undefined if the changes collide. */
export function mergeLines(git: Git, versions: readonly Buffer[]): Buffer | undefined {
  return inTemporaryFolder((folder) => {
    const files = versions.map((_, n) => join(folder, String(n)));
    files.forEach((file, n) => writeFileSync(file, versions[n]));
    const isClean = git.ask(['merge-file', '--quiet', ...files]) !== undefined;
    return isClean ? readFileSync(files[0]) : undefined;
  });
}

/** Key by key: a class's own name in package.json stands right above the release's version. */
export function mergeJson(texts: Versions<string>): { text: string; isClean: boolean } | undefined {
  let isClean = true;
  const merge = ([mine, before, after]: Versions<unknown>): unknown => {
    if (isDeepStrictEqual(mine, before)) return after;
    if (isDeepStrictEqual(after, before) || isDeepStrictEqual(after, mine)) return mine;
    if (isObject(mine) && isObject(before) && isObject(after)) {
      const keys = Object.keys({ ...after, ...mine });
      return Object.fromEntries(
        keys.map((key) => [key, merge([mine[key], before[key], after[key]])]),
      );
    }
    isClean = false;
    return after;
  };
  try {
    const [mine, before, after] = texts.map((text): unknown => JSON.parse(text));
    return { text: `${JSON.stringify(merge([mine, before, after]), null, 2)}\n`, isClean };
  } catch {
    return undefined;
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
