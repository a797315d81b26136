import { Pickle } from '@cucumber/messages';
import { Query } from '@cucumber/query';
import { projectPath } from '../../guard/inside/modules';
import { dryRun } from './dry-run';
import { specOf } from './spec-of';

interface Features {
  readonly features: readonly string[];
}

/** Every undefined, ambiguous or unused step, and every scenario with no Then, by a dry run. */
export async function run({ features }: Features): Promise<string[]> {
  const { query, messages } = await dryRun(features);
  const unreadable = messages
    .flatMap(({ parseError }) => parseError ?? [])
    .map(({ source, message }) => `${source.uri}: ${message}`);
  const used = new Set(
    query.findAllTestSteps().flatMap((step) => query.findStepDefinitionsBy(step)),
  );
  const unused = query
    .findAllStepDefinitions()
    .filter((definition) => !used.has(definition))
    .map(
      ({ sourceReference: { uri = '', location }, pattern }) =>
        `${projectPath(uri)}:${location?.line}: unused step "${pattern.source}"`,
    );
  const faulty = query.findAllTestCaseStarted().flatMap((started) => {
    const pickle = query.findPickleBy(started);
    const steps = query.findTestCaseBy(started)?.testSteps ?? [];
    const unmatched = steps.flatMap((step) => {
      const [text, count] = [query.findPickleStepBy(step)?.text, step.stepDefinitionIds?.length];
      return !text || count === 1 ? [] : `${count ? 'ambiguous' : 'undefined'} step "${text}"`;
    });
    return pickle ? faultsOf(query, pickle, unmatched) : [];
  });
  return [...unreadable, ...faulty, ...unused];
}

function faultsOf(query: Query, pickle: Pickle, unmatched: readonly string[]): string[] {
  const { at } = specOf(query, pickle);
  const hasThen = pickle.steps.some(({ type }) => type === 'Outcome');
  return [...unmatched, ...(hasThen ? [] : [`"${pickle.name}" has no Then`])].map(
    (fault) => `${at.file}:${at.line}: ${fault}`,
  );
}
