import { Envelope } from '@cucumber/messages';
import { cucumber } from '../child/cucumber';
import { GherkinIndex } from '../child/gherkin-index';
import { projectPath } from '../child/modules';

/** Every undefined, ambiguous or unused step, and every scenario with no Then, by a dry run. */
export async function run({ features }: { features: readonly string[] }): Promise<string[]> {
  const messages: Envelope[] = [];
  await cucumber({ features, dryRun: true }, (envelope) => messages.push(envelope));
  const all = <Key extends keyof Envelope>(key: Key): NonNullable<Envelope[Key]>[] =>
    messages.flatMap((message) => message[key] ?? []);

  const gherkin = new GherkinIndex();
  all('gherkinDocument').forEach((document) => gherkin.add(document));
  const testSteps = all('testCase').flatMap(({ testSteps }) => testSteps);
  const matches = new Map(
    testSteps.map(({ pickleStepId, stepDefinitionIds = [] }) => [pickleStepId, stepDefinitionIds]),
  );
  const used = new Set([...matches.values()].flat());

  const unreadable = all('parseError').map(({ source, message }) => `${source.uri}: ${message}`);
  const unused = all('stepDefinition')
    .filter(({ id }) => !used.has(id))
    .map(
      ({ sourceReference: { uri = '', location }, pattern }) =>
        `${projectPath(uri)}:${location?.line}: unused step "${pattern.source}"`,
    );
  const faulty = all('pickle').flatMap((pickle) => {
    const { at } = gherkin.specOf(pickle);
    const faults = pickle.steps.flatMap(({ id, text }) => {
      const count = matches.get(id)?.length;
      return count === 1 ? [] : [`${count ? 'ambiguous' : 'undefined'} step "${text}"`];
    });
    if (!pickle.steps.some(({ type }) => type === 'Outcome'))
      faults.push(`"${pickle.name}" has no Then`);
    return faults.map((fault) => `${at.file}:${at.line}: ${fault}`);
  });
  return [...unreadable, ...faulty, ...unused];
}
