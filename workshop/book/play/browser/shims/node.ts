// The little that the tool, Cucumber and Jest use of several of Node's modules.

import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { readIfThere } from './files';

export const { performance } = globalThis;

export function readFileSync(path: string): string {
  const text = readIfThere(path);
  if (text === undefined) throw new Error(`ENOENT: no such file, open '${path}'`);
  return text;
}

/** All that is written in this way is a worker's reports. */
export function writeSync(_descriptor: number, bytes: Uint8Array): number {
  postMessage(new TextDecoder().decode(bytes));
  return bytes.length;
}

export const existsSync = (path: string): boolean => readIfThere(path) !== undefined;
export const readdirSync = (): string[] => [];
export const builtinModules: string[] = [];

const nothing = (): undefined => undefined;
export { nothing as createRequire, nothing as setFlagsFromString, nothing as statSync };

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
