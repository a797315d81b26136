/** @jest-config-loader esbuild-register */
import type { Config } from 'jest';

/** The tool's own tests. The course's specs are configured at the top of the repository. */
const config: Config = {
  rootDir: '..',
  roots: ['<rootDir>/workshop'],
  testMatch: ['**/*.test.ts'],
  transform: { '\\.ts$': 'ts-jest' },
  testTimeout: 300_000,
  watchman: false,
};

export default config;
