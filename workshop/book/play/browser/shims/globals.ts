// Node's globals, for whatever code names them.

import { Buffer } from 'node:buffer';
import { ROOT } from './files';

const process = {
  // The page turns the terminal's colours into its own. What their code says has none.
  env: typeof document === 'undefined' ? {} : { FORCE_COLOR: '1' },
  argv: [],
  platform: 'browser',
  browser: true,
  version: 'v20.19.0',
  versions: {},
  stdout: {},
  stderr: {},
  cwd: (): string => ROOT,
  on: (): void => undefined,
  addListener: (): void => undefined,
  removeListener: (): void => undefined,
  nextTick: (work: (...args: unknown[]) => void, ...args: unknown[]): void =>
    queueMicrotask(() => work(...args)),
};

export { Buffer, process };
