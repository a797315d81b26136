// Every call of Cucumber's API is here. It runs in a guarded child, in silence.

import { join } from 'node:path';
import { Writable } from 'node:stream';
import {
  IRunConfiguration,
  ISupportCodeLibrary,
  loadConfiguration,
  loadSources,
  loadSupport,
  runCucumber,
} from '@cucumber/cucumber/api';
import { Envelope } from '@cucumber/messages';
import { forget, projectPath, withStandIns } from '../../guard/inside/modules';
import { keptSteps } from './kept-steps';
import { standIn } from './stand-ins';

const HOOKS = join(__dirname, 'hooks.ts');

/** A scenario, or a row of an outline. */
export interface Planned {
  readonly file: string;
  readonly line: number;
  readonly title: string;
}

interface Options {
  readonly features: readonly string[];
  readonly tags?: string;
  readonly dryRun?: boolean;
  /** A file of steps to use in place of the project's. */
  readonly steps?: string;
  /** Whether a scenario runs even if `tags` or `name` in cucumber.json leave it out. By default, all do. */
  readonly mustRun?: (scenario: Planned) => boolean;
}

/** Runs features with the project's steps and settings. The result is Cucumber's own verdict. */
export async function cucumber(
  options: Options,
  onMessage?: (envelope: Envelope) => void,
): Promise<boolean> {
  const configuration = await configure(options);
  const load = async (): Promise<ISupportCodeLibrary> => {
    forget(HOOKS);
    const library = await withStandIns(standIn, () => loadSupport(configuration, silence()));
    // Each run would search the disk for the step files again, though it loads none of them.
    const originalCoordinates = {
      ...library.originalCoordinates,
      requirePaths: [literally(HOOKS)],
    };
    return { ...library, originalCoordinates };
  };
  const support = await (options.steps ? load() : keptSteps(load));
  // With no paths, Cucumber would run every feature.
  if (configuration.sources.paths.length === 0) return true;
  return (await runCucumber({ ...configuration, support }, silence(), onMessage)).success;
}

async function configure(options: Options): Promise<IRunConfiguration> {
  const { features, tags = '', dryRun = false, steps, mustRun } = options;
  const provided = { dryRun, failFast: false, parallel: 0, publish: false };
  const { sources, support, runtime, formats } = (await loadConfiguration({ provided }, silence()))
    .runConfiguration;
  const theirSteps = support.requirePaths?.length ? support.requirePaths : ['features/**/*.ts'];
  const all = { ...sources, paths: features.map(literally), tagExpression: tags, names: [] };
  const isFiltered = mustRun && (sources.tagExpression || sources.names.length > 0);
  const paths = isFiltered ? await chosen(all, sources, mustRun) : all.paths;
  return {
    sources: { ...all, paths },
    support: {
      ...support,
      requirePaths: [...(steps ? [literally(steps)] : theirSteps), literally(HOOKS)],
    },
    runtime,
    formats: { ...formats, stdout: 'summary', files: {} },
  };
}

type Sources = IRunConfiguration['sources'];

/** The scenarios that the project's filter lets in, and those that must run, as `file:line`. */
async function chosen(
  all: Sources,
  filter: Sources,
  mustRun: (scenario: Planned) => boolean,
): Promise<string[]> {
  const [whole, wanted] = await Promise.all(
    [all, { ...filter, paths: all.paths }].map((sources) => loadSources(sources, silence())),
  );
  if (whole.errors.length > 0) return all.paths;
  const [everything, letIn] = [whole, wanted].map(({ plan }) =>
    plan.map(({ uri, location, name }) => ({
      file: projectPath(uri),
      line: location.line,
      title: name,
    })),
  );
  return [...letIn, ...everything.filter(mustRun)].map(
    ({ file, line }) => `${literally(file)}:${line}`,
  );
}

function silence(): { stdout: Writable; stderr: Writable; env: NodeJS.ProcessEnv } {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  return { stdout: nowhere, stderr: nowhere, env: {} };
}

/** Cucumber takes patterns, and a file's name may hold their special characters. */
function literally(path: string): string {
  return path.replace(/[*?()[\]]/g, '[$&]');
}
