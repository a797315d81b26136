import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as Cucumber from '../child/cucumber';
import { projectPath, requireFile } from '../child/modules';
import type * as Reporter from '../child/scenario-reporter';

/** Runs a spec that needs nothing of `src/`. Loading a runner without running it gains little. */
export async function run({
  kind,
  features,
}: {
  kind: 'scenarios' | 'tests';
  features: readonly string[];
}): Promise<null> {
  if (kind === 'tests') {
    const tests = requireFile<typeof import('./tests')>(__dirname, 'tests.ts');
    return tests.run({ tests: ['test/support/property.test.ts'] });
  }
  await startCompiler();
  return warmScenarios(features);
}

async function warmScenarios(features: readonly string[]): Promise<null> {
  const child = join(__dirname, '..', 'child');
  const { cucumber, preloadSteps } = requireFile<typeof Cucumber>(child, 'cucumber.ts');
  const { ScenarioReporter } = requireFile<typeof Reporter>(child, 'scenario-reporter.ts');
  requireFile(__dirname, 'scenarios.ts');
  const reporter = new ScenarioReporter();
  await cucumber(
    { features: [join(__dirname, 'warm.feature')], steps: join(__dirname, 'warm-steps.ts') },
    (envelope) => reporter.hear(envelope),
  );
  await withoutSource(() => preloadSteps(features));
  return null;
}

/** tsx starts esbuild at the first file that it has not seen before, which will be the saved one. */
async function startCompiler(): Promise<void> {
  const { transformSync } = await import('esbuild');
  transformSync('let warm: number', { loader: 'ts', sourcemap: true });
}

/** The course's steps reach `src/` lazily, but a participant's own may import it. */
async function withoutSource<T>(work: () => Promise<T>): Promise<T> {
  const { extensions } = createRequire(__filename);
  const compile = extensions['.ts'];
  extensions['.ts'] = (module, file) =>
    projectPath(file).startsWith('src/') ? undefined : compile?.(module, file);
  try {
    return await work();
  } finally {
    extensions['.ts'] = compile;
  }
}
