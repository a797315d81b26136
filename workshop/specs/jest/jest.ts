// Runs one test file with Jest and the project's configuration, in this process and in silence.

import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Config, runCLI } from 'jest';
import { incomplete } from '../../course/verdict';
import { noteLoaded, requireFile } from '../../guard/inside/modules';
import { problemOf } from '../../guard/problem';
import { Fault } from '../progress';
import { listenToTests, Runtime } from './circus';
import { tidyAfterRun } from './many-runs';
import { TestReporter } from './reporter';
import './resolver';

export interface JestOptions {
  readonly cacheDirectory?: string;
  /** Jest waits for this when it is all set up, and has not yet loaded the file. */
  readonly beforeLoading?: (runtime: Runtime) => Promise<void>;
}

/** Returns a fault if Jest itself says that the run failed. */
export async function jest(
  file: string,
  { cacheDirectory, beforeLoading }: JestOptions,
): Promise<Fault | undefined> {
  const root = process.cwd();
  const theirs = requireFile<{ default: Config }>(root, 'jest.config.ts').default;
  const config: Config = {
    ...theirs,
    ...(cacheDirectory && { cacheDirectory }),
    rootDir: root,
    // Jest would start `find`, which is slower, and which a confined child may not do.
    haste: { ...theirs.haste, forceNodeFilesystemAPI: true },
    // A copy of the specs alone may lack one.
    roots: theirs.roots?.filter((folder) =>
      existsSync(resolve(root, folder.replace('<rootDir>', '.'))),
    ),
    // Both are imported above, so Jest finds them loaded, sharing this process's state.
    testRunner: join(__dirname, 'circus.ts'),
    resolver: join(__dirname, 'resolver.ts'),
    reporters: [[join(__dirname, 'silence.js'), {}]],
  };
  const reporter = new TestReporter(file);
  listenToTests(async (event, state, runtime) =>
    event.name === 'setup' ? beforeLoading?.(runtime) : reporter.hear(event, state),
  );
  noteLoaded(join(root, file));
  const options = {
    $0: 'jest',
    _: [join(root, file)],
    config: JSON.stringify(config),
    runInBand: true,
    runTestsByPath: true,
    passWithNoTests: true,
  };
  const { success, testResults } = (await runCLI(options, [root]).finally(tidyAfterRun)).results;
  const [result] = testResults;
  if (!result) return { problem: incomplete('jest.config.ts leaves this file out.') };
  if (result.testExecError) {
    const { message, stack } = result.testExecError;
    const thrown = { name: 'Error', ...result.testExecError, message, stack };
    return { problem: problemOf(thrown, root) };
  }
  return success
    ? undefined
    : { problem: incomplete(`No test failed. "npx jest ${file}" shows what did.`) };
}
