/** @jest-config-loader esbuild-register */
import { availableParallelism } from 'node:os';
import type { Config } from 'jest';

/** The tool's own tests. The course's specs are configured at the top of the repository. */
const config: Config = {
  rootDir: '..',
  roots: ['<rootDir>/workshop'],
  testMatch: ['**/*.test.ts'],
  transform: { '\\.ts$': 'ts-jest' },
  // The end-to-end tests often wait, so two workers would leave two cores partly idle.
  maxWorkers: Math.max(3, availableParallelism() - 1),
  // A global is slow to reach inside Jest's sandbox, and the generators use these in inner loops.
  sandboxInjectedGlobals: ['Math', 'Uint8Array'],
  testTimeout: 300_000,
  watchman: false,
};

export default config;
