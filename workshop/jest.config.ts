/** @jest-config-loader esbuild-register */
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Config } from 'jest';
import { deletedTracks } from './course/shipped';
import { filesUnder, ROOT } from './shared/files';

/** A test that works on the shipped course has one of these words in its path or its text. */
const USES_THE_COURSE = /\b(e2e|ROOT|__dirname|pipes|jigsaw)\b/;

function testsThatCannotRun(): string[] {
  const [deleted] = deletedTracks(ROOT);
  if (!deleted) return [];
  const tests = filesUnder(ROOT, 'workshop')
    .filter((path) => path.endsWith('.test.ts'))
    .filter((path) => USES_THE_COURSE.test(`${path} ${readFileSync(join(ROOT, path), 'utf8')}`));
  console.error(
    `src/${deleted.name} is gone, so ${tests.length} test files that use the shipped course are skipped.`,
  );
  return tests;
}

/** The tool's own tests. The course's specs are configured at the top of the repository. */
const config: Config = {
  rootDir: '..',
  roots: ['<rootDir>/workshop'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['/node_modules/', ...testsThatCannotRun()],
  transform: { '\\.ts$': 'ts-jest' },
  // The end-to-end tests often wait, so two workers would leave two cores partly idle.
  maxWorkers: Math.max(3, availableParallelism() - 1),
  // A global is slow to reach inside Jest's sandbox, and the generators use these in inner loops.
  sandboxInjectedGlobals: ['Math', 'Uint8Array'],
  testRunner: '<rootDir>/workshop/e2e/runner.ts',
  testTimeout: 300_000,
  watchman: false,
};

export default config;
