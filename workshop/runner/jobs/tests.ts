import { join } from 'node:path';
import { Config, runCLI } from 'jest';
import '../child/jest-environment';
import '../child/jest-resolver';
import { noteLoaded, projectPath, requireFile } from '../child/modules';
import { failFile } from '../child/report';
import { problemOf } from '../problem';

export interface TestsInput {
  readonly tests: readonly string[];
  readonly cacheDirectory?: string;
}

/** Runs test files with Jest and the project's configuration, reporting test by test. */
export async function run({ tests, cacheDirectory }: TestsInput): Promise<null> {
  const root = process.cwd();
  const config: Config = {
    ...requireFile<{ default: Config }>(root, 'jest.config.ts').default,
    ...(cacheDirectory && { cacheDirectory }),
    rootDir: root,
    // Both are imported above, so Jest finds them loaded, sharing this process's state.
    testEnvironment: join(__dirname, '..', 'child', 'jest-environment.ts'),
    resolver: join(__dirname, '..', 'child', 'jest-resolver.ts'),
    reporters: [[join(__dirname, '..', 'child', 'jest-silence.js'), {}]],
  };
  for (const test of tests) {
    const path = join(root, test);
    noteLoaded(path);
    const options = {
      $0: 'jest',
      _: [path],
      config: JSON.stringify(config),
      runInBand: true,
      runTestsByPath: true,
      passWithNoTests: true,
      ci: true,
    };
    const { results } = await runCLI(options, [root]);
    const [result] = results.testResults;
    const at = { file: projectPath(path) };
    if (!result) {
      const problem = {
        kind: 'incomplete',
        message: 'jest.config.ts leaves this file out.',
        trace: [],
      } as const;
      failFile({ title: 'Jest did not run this file', at }, { problem });
    } else if (result.testExecError) {
      failFile(
        { title: 'Jest cannot run this file', at },
        {
          problem: problemOf(
            {
              name: 'Error',
              ...result.testExecError,
              message: result.testExecError.message,
              stack: result.testExecError.stack,
            },
            root,
          ),
        },
      );
    }
  }
  return null;
}
