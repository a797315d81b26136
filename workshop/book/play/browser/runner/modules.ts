// guard/inside/modules.ts: a loader for the project's files, afresh for each job.

import assert from 'node:assert';
import * as fs from 'node:fs';
import { posix } from 'node:path';
import * as util from 'node:util';
import * as expect from 'expect';
import * as fastCheck from 'fast-check';
import * as api from '../../../../api';
import { folderAt, readIfThere, ROOT } from '../shims/files';
import { tick } from './clock';
import { compile } from './compile';

/** What an import gets in place of the real thing, if anything. */
type StandIn = (importer: string, request: string, real: () => object) => object | undefined;

/** What the project may import besides its own files. The runners add theirs. */
export const packages: Record<string, object> = {
  expect,
  'fast-check': fastCheck,
  assert,
  'assert/strict': assert.strict,
  fs,
  path: posix,
  util,
  'workshop/api': api,
};

const loaded = new Map<string, object>();
let standIn: StandIn | undefined;

export function projectPath(file: string): string {
  return posix.relative(ROOT, posix.resolve(ROOT, file));
}

export function isProjectFile(file: string): boolean {
  return folderAt(ROOT).has(projectPath(file));
}

export function forgetProject(): void {
  loaded.clear();
}

export function requireSource<Exports>(path: string): Exports {
  return requireFile(`src/${path}.ts`) as Exports;
}

export function withStandIns<T>(given: StandIn, work: () => T): T {
  standIn = given;
  try {
    return work();
  } finally {
    standIn = undefined;
  }
}

export function requireFile(path: string): object {
  const known = loaded.get(path);
  if (known) return known;
  const [exports, file] = [{}, `${ROOT}/${path}`];
  const require = (request: string): object =>
    standIn?.(file, request, () => resolve(path, request)) ?? resolve(path, request);
  loaded.set(path, exports);
  try {
    compile(path, readIfThere(path) ?? '')(exports, require, tick, posix.dirname(file), process);
  } catch (error) {
    loaded.delete(path);
    throw error;
  }
  return exports;
}

function resolve(importer: string, request: string): object {
  const name = request.startsWith('.')
    ? posix.join(posix.dirname(importer), request).replace(/\.[jt]s$/, '')
    : request.replace('node:', '');
  if (folderAt(ROOT).has(`${name}.ts`)) return requireFile(`${name}.ts`);
  // Sucrase takes the default import of anything else for the whole of it.
  if (Object.hasOwn(packages, name))
    return 'default' in packages[name] && name !== 'assert'
      ? { ...packages[name], __esModule: true }
      : packages[name];
  const more = request.startsWith('.')
    ? ''
    : '. This page has only the packages that the course uses';
  throw new Error(`Cannot find module '${request}' from '${importer}'${more}`);
}
