// What a job has read besides the code that it loaded. A result is remembered only if every one of
// its inputs is a file of the snapshot, so an input that cannot be known gets a name that no file has.

import { relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const FILE_SYSTEM = /^(node:)?fs(\/promises)?$/;
const READERS = /^(read|exists|l?stat|access|realpath|createReadStream|opendir|glob)/;

/** Modules that tell the code nothing of the world outside it. */
const SELF_CONTAINED = [
  /^(node:)?(assert|buffer|diagnostics_channel|events|module|path|stream|timers|url|util)(\/|$)/,
  /^(\.|@cucumber\/|@jest\/|(expect|fast-check)$)/,
];

const inputs = new Set<string>();
const written = new Set<string>();

export function forgetInputs(): void {
  inputs.clear();
  written.clear();
}

export function noteInput(name: string): void {
  inputs.add(name);
}

/** A file that the job wrote is left out, so that watch mode does not take it for a save. */
export function inputsSoFar(): string[] {
  return [...inputs].filter((name) => !written.has(name));
}

/** What the project's code gets for `request`: the real thing, taking note of what it reads. */
export function watched(request: string, exports: object): object {
  if (FILE_SYSTEM.test(request)) return watchedFileSystem(exports);
  if (!SELF_CONTAINED.some((names) => names.test(request))) noteInput(`whatever ${request} reads`);
  return exports;
}

export function projectPath(file: string): string {
  return relative(process.cwd(), file).replaceAll(sep, '/');
}

function watchedFileSystem(fs: object): object {
  return new Proxy(fs, {
    get(_, name) {
      const member = Reflect.get(fs, name);
      if (name === 'promises') return watchedFileSystem(member);
      if (typeof member !== 'function') return member;
      return new Proxy(member, {
        apply(call, self, args) {
          noteUse(String(name), args);
          return Reflect.apply(call, self, args);
        },
      });
    },
  });
}

function noteUse(call: string, [place, flags]: unknown[]): void {
  const path = projectPath(resolve(Object(place).href ? fileURLToPath(`${place}`) : `${place}`));
  const opensToRead =
    /^open(Sync)?$/.test(call) && !/[wa+]/.test(typeof flags === 'string' ? flags : '');
  if (READERS.test(call) || opensToRead) return noteInput(path);
  written.add(path);
  noteInput(`whatever ${call} changes`);
}
