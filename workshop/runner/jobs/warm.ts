import { createRequire } from 'node:module';
import { join } from 'node:path';
import { projectPath, requireFile } from '../child/modules';

/** Runs a spec that needs nothing of `src/`. Loading a runner without running it gains little. */
export async function run({ kind }: { kind: 'scenarios' | 'tests' }): Promise<null> {
  if (kind === 'tests') {
    const tests = requireFile<typeof import('./tests')>(__dirname, 'tests.ts');
    return tests.run({ tests: ['test/support/property.test.ts'] });
  }
  const scenarios = requireFile<typeof import('./scenarios')>(__dirname, 'scenarios.ts');
  await startCompiler();
  return withoutSource(() => scenarios.run({ features: [join(__dirname, 'warm.feature')] }));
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
