// The little that the tool, Cucumber and Jest use of several of Node's modules.

import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { readIfThere } from './files';

export const { performance } = globalThis;
export const setTimeout = globalThis.setTimeout.bind(globalThis);
export const clearTimeout = globalThis.clearTimeout.bind(globalThis);
export const setInterval = globalThis.setInterval.bind(globalThis);
export const clearInterval = globalThis.clearInterval.bind(globalThis);

export function readFileSync(path: string): string {
  const text = readIfThere(path);
  if (text === undefined) throw new Error(`ENOENT: no such file, open '${path}'`);
  return text;
}

export const existsSync = (path: string): boolean => readIfThere(path) !== undefined;
export const readdirSync = (): string[] => [];
export const statSync = (): undefined => undefined;
export const statfsSync = statSync;
export const setFlagsFromString = statSync;
export const builtinModules: string[] = [];
export const createRequire =
  () =>
  (name: string): never => {
    throw new Error(`${name} is not in this page.`);
  };

/** Only the symptom of a mistake is hashed. */
export function createHash(): object {
  return { update: (text: string) => ({ digest: () => bytesToHex(sha1(utf8ToBytes(text))) }) };
}

/** That of `timers/promises`. A timer would wait 4 ms for each scenario. */
export function setImmediate(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** Enough for code that does one thing at a time. */
export class AsyncLocalStorage {
  private store: unknown;

  run<T>(store: unknown, work: () => T): T {
    this.store = store;
    return work();
  }

  getStore(): unknown {
    return this.store;
  }
}
