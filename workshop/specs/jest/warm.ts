import { existsSync } from 'node:fs';
import { hasGrown } from '../../guard/inside/size';
import { jest } from './jest';
import './tests';
import { setUpRuns } from './waiting-run';

/** It needs nothing of any exercise. */
const ANY_TEST = 'test/grid/lines.test.ts';

let hasRun = false;

/** Gets ready for a run of `files`, and runs no exercise's code. Jest gives each run new globals. */
export async function run({ files }: { files: readonly string[] }): Promise<boolean> {
  if (hasRun && hasGrown()) return false;
  // Loading Jest without running it gains little.
  if (!hasRun) await jest(ANY_TEST, {});
  hasRun = true;
  await setUpRuns(files.filter((file) => existsSync(file)));
  return true;
}
