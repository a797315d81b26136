import { join } from 'node:path';
import { Writable } from 'node:stream';
import { loadConfiguration, runCucumber } from '@cucumber/cucumber/api';
import { Envelope } from '@cucumber/messages';
import { forget } from './modules';

const HOOKS = join(__dirname, 'scenario-hooks.ts');

/** Runs Cucumber in silence, with the project's steps. */
export async function cucumber(
  { features, dryRun = false }: { features: readonly string[]; dryRun?: boolean },
  onMessage: (envelope: Envelope) => void,
): Promise<void> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const environment = { stdout: nowhere, stderr: nowhere, env: {} };
  const provided = {
    paths: features.map(literally),
    require: ['features/**/*.ts', literally(HOOKS)],
    dryRun,
  };
  const { runConfiguration } = await loadConfiguration({ file: false, provided }, environment);
  forget(HOOKS);
  await runCucumber(runConfiguration, environment, onMessage);
}

/** Cucumber takes patterns, and a file's name may hold their special characters. */
function literally(path: string): string {
  return path.replace(/[*?()[\]]/g, '[$&]');
}
