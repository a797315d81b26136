/** @jest-config-loader esbuild-register */
import type { Config } from 'jest';

const config: Config = {
  roots: ['<rootDir>/src', '<rootDir>/test'],
  testMatch: ['**/*.{test,spec}.ts'],
  transform: { '\\.ts$': 'ts-jest' },
  watchman: false,
};

export default config;
