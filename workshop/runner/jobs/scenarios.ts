import { join } from 'node:path';
import { Writable } from 'node:stream';
import { loadConfiguration, runCucumber } from '@cucumber/cucumber/api';
import { ScenarioReporter } from '../child/scenario-reporter';
import { forget } from '../child/modules';

const HOOKS = join(__dirname, '..', 'child', 'scenario-hooks.ts');

/** Runs feature files with Cucumber and the project's steps, reporting scenario by scenario. */
export async function run({ features }: { features: readonly string[] }): Promise<null> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const environment = { stdout: nowhere, stderr: nowhere, env: {} };
  const provided = {
    paths: features.map(literally),
    require: ['features/**/*.ts', literally(HOOKS)],
  };
  const { runConfiguration } = await loadConfiguration({ file: false, provided }, environment);
  const reporter = new ScenarioReporter();
  forget(HOOKS);
  await runCucumber(runConfiguration, environment, (envelope) => reporter.hear(envelope));
  return null;
}

/** Cucumber takes patterns, and a file's name may hold their special characters. */
function literally(path: string): string {
  return path.replace(/[*?()[\]]/g, '[$&]');
}
