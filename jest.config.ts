/** @jest-config-loader esbuild-register */
import type { Config } from 'jest';

const config: Config = {
  roots: ['<rootDir>/src', '<rootDir>/test', '<rootDir>/exercises'],
  testMatch: ['**/*.{test,spec}.ts'],
  transform: { '\\.ts$': 'ts-jest' },
  setupFiles: ['<rootDir>/test/seed.ts'],
  // TypeScript first, so that a stale compiled copy beside a file is never loaded in its place.
  moduleFileExtensions: ['ts', 'js', 'json', 'mjs', 'cjs', 'node'],
  // Editors write './maze.js' for maze.ts.
  moduleNameMapper: { '^(\\.\\.?/.*)\\.js$': '$1' },
  collectCoverageFrom: ['src/**/*.ts'],
  watchman: false,
};

export default config;
