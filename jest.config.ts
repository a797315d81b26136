/** @jest-config-loader esbuild-register */
import type { Config } from 'jest';

const config: Config = {
  roots: ['<rootDir>/src', '<rootDir>/test'],
  testMatch: ['**/*.{test,spec}.ts'],
  // TypeScript first, so that a stale compiled copy beside a file is never loaded in its place.
  moduleFileExtensions: ['ts', 'js', 'json', 'mjs', 'cjs', 'node'],
  transform: { '\\.ts$': 'ts-jest' },
  watchman: false,
};

export default config;
