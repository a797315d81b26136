/** @jest-config-loader esbuild-register */
import type { Config } from 'jest';
import { foldersToSkip } from './workshop/course/left-out';

const config: Config = {
  roots: ['<rootDir>/src', '<rootDir>/test'],
  testMatch: ['**/*.{test,spec}.ts'],
  // A track that is not in exercises/course.json is not tested.
  testPathIgnorePatterns: foldersToSkip(__dirname).map((folder) =>
    `${__dirname}/${folder}`.replaceAll('\\', '/').replace(/[$()*+.?[\]^{|}]/g, '\\$&'),
  ),
  // TypeScript first, so that a stale compiled copy beside a file is never loaded in its place.
  moduleFileExtensions: ['ts', 'js', 'json', 'mjs', 'cjs', 'node'],
  transform: { '\\.ts$': 'ts-jest' },
  watchman: false,
};

export default config;
