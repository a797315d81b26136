import { join } from 'node:path';
import { Writable } from 'node:stream';
import {
  IRunConfiguration,
  loadConfiguration,
  loadSupport,
  runCucumber,
} from '@cucumber/cucumber/api';
import { Envelope } from '@cucumber/messages';
import { forget } from './modules';
import { keepSteps, takeKeptSteps } from './kept-steps';

const HOOKS = join(__dirname, 'scenario-hooks.ts');

interface Options {
  readonly features: readonly string[];
  readonly dryRun?: boolean;
  /** A file of steps to use in place of the project's. */
  readonly steps?: string;
}

/** Runs Cucumber in silence, with the project's steps. */
export async function cucumber(
  options: Options,
  onMessage: (envelope: Envelope) => void,
): Promise<void> {
  const configuration = await configure(options);
  const support = (!options.steps && takeKeptSteps()) || configuration.support;
  await runCucumber({ ...configuration, support }, silence(), onMessage);
}

/**
 * Loads the project's steps now, so that the next run need not. A dry run of the likely `features`
 * also compiles the expressions that they use.
 */
export async function preloadSteps(features: readonly string[]): Promise<void> {
  const configuration = await configure({ features, dryRun: true });
  await keepSteps(async () => {
    const support = await loadSupport(configuration, silence());
    if (features.length > 0) await runCucumber({ ...configuration, support }, silence());
    return support;
  });
}

async function configure({ features, dryRun = false, steps }: Options): Promise<IRunConfiguration> {
  const provided = {
    paths: features.map(literally),
    require: [steps ? literally(steps) : 'features/**/*.ts', literally(HOOKS)],
    dryRun,
  };
  forget(HOOKS);
  return (await loadConfiguration({ file: false, provided }, silence())).runConfiguration;
}

function silence(): { stdout: Writable; stderr: Writable; env: NodeJS.ProcessEnv } {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  return { stdout: nowhere, stderr: nowhere, env: {} };
}

/** Cucumber takes patterns, and a file's name may hold their special characters. */
function literally(path: string): string {
  return path.replace(/[*?()[\]]/g, '[$&]');
}
