// npm run junit: both runners write JUnit XML, the second even if the first is red.

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../shared/files';

const RUNS = [
  ['@cucumber/cucumber/bin/cucumber.js', '--profile=junit'],
  ['jest/bin/jest.js', '--reporters=summary', '--reporters=jest-junit'],
];

const env = {
  ...process.env,
  JEST_JUNIT_OUTPUT_FILE: join(ROOT, 'reports', 'jest.xml'),
  JEST_JUNIT_REPORT_TEST_SUITE_ERRORS: 'true',
};
for (const [program, ...options] of RUNS) {
  const args = [join(ROOT, 'node_modules', program), ...options];
  if (spawnSync(process.execPath, args, { cwd: ROOT, env, stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}
