// Steps import from `src/` as in any project. Under the tool, each such import gets a stand-in, which
// loads the file when a step first uses it. So a broken file fails only the scenarios that need it,
// the steps stay loaded across a save, and a failure knows which functions were called.

import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Use } from '../../course/verdict';
import { projectPath } from '../../guard/inside/modules';
import { shapeOf } from './shape-of';

interface Call {
  readonly file: string;
  readonly name: string;
  readonly result?: unknown;
  readonly changedArray?: boolean;
}

const calls = new Map<string, Call>();

class MissingExport extends Error {
  override readonly name = 'MissingExport';

  constructor(
    readonly file: string,
    readonly functionName: string,
  ) {
    super(`${file} does not export ${functionName}`);
  }
}

/** Only an import of names can wait. Any other kind needs the whole file at once. */
export function standIn(importer: string, request: string, real: () => object): object | undefined {
  const path = projectPath(resolve(dirname(importer), request));
  const isIntoSource =
    request.startsWith('.') && path.startsWith('src/') && !projectPath(importer).startsWith('src/');
  if (!isIntoSource || !importsOnlyNames(importer, request)) return undefined;
  const file = `${path.replace(/\.[jt]s$/, '')}.ts`;
  return new Proxy({}, { get: (_, name) => exportOf(real(), file, String(name)) });
}

export function forgetUses(): void {
  calls.clear();
}

/** The functions of `src/` that the running scenario has called, latest first. */
export function usesSoFar({ withShapes }: { withShapes: boolean }): Use[] {
  return [...calls.values()].reverse().map((call) => ({
    file: call.file,
    name: call.name,
    changedArray: call.changedArray,
    returned: withShapes && 'result' in call ? shapeOf(call.result) : undefined,
  }));
}

function importsOnlyNames(importer: string, request: string): boolean {
  const text = readFileSync(importer, 'utf8').replaceAll('"', "'");
  const before = text.split(`'${request}'`).slice(0, -1);
  return before.length > 0 && before.every((code) => /import (type )?\{[^{}]*\} from $/.test(code));
}

function exportOf(exports: object, file: string, name: string): unknown {
  if (!(name in exports)) throw new MissingExport(file, name);
  const exported: unknown = Reflect.get(exports, name);
  if (typeof exported !== 'function' || file.startsWith('src/grid/')) return exported;
  note({ file, name });
  if (/^class\b/.test(String(exported))) return exported;
  return new Proxy(exported, {
    apply(call, self, args) {
      const arrays = args.filter(Array.isArray).map((array) => [array, [...array]]);
      const result: unknown = Reflect.apply(call, self, args);
      note({ file, name, result, changedArray: arrays.some(([now, was]) => !isSame(now, was)) });
      return result;
    },
  });
}

function isSame(one: readonly unknown[], other: readonly unknown[]): boolean {
  return one.length === other.length && one.every((item, n) => Object.is(item, other[n]));
}

function note(call: Call): void {
  const changedArray = call.changedArray || calls.get(call.name)?.changedArray;
  calls.delete(call.name);
  calls.set(call.name, { ...call, changedArray });
}
