import { Envelope, PickleStep } from '@cucumber/messages';
import { Step } from '../../course/verdict';
import { cucumber } from '../child/cucumber';
import { GherkinIndex } from '../child/gherkin-index';

/** One use of a step definition. Its text begins with Given, When or Then, never with And. */
export interface Phrase extends Step {
  readonly definition: string;
  readonly isDocString: boolean;
}

const KEYWORDS = { Context: 'Given', Action: 'When', Outcome: 'Then', Unknown: '*' };

/** Every defined step of some features, in order, by a dry run. */
export async function run({ features }: { features: readonly string[] }): Promise<Phrase[]> {
  const messages: Envelope[] = [];
  await cucumber({ features, dryRun: true }, (envelope) => messages.push(envelope));
  const gherkin = new GherkinIndex();
  messages.forEach(({ gherkinDocument }) => gherkinDocument && gherkin.add(gherkinDocument));
  const definitions = new Map(
    messages
      .flatMap(({ testCase }) => testCase?.testSteps ?? [])
      .map(({ pickleStepId, stepDefinitionIds }) => [pickleStepId, stepDefinitionIds?.at(0)]),
  );
  const phraseOf = (step: PickleStep, argument: readonly string[]): Phrase[] => {
    const definition = definitions.get(step.id);
    const text = `${KEYWORDS[step.type ?? 'Unknown']} ${step.text}`;
    const isDocString = step.argument?.docString !== undefined;
    return definition ? [{ definition, text, argument, isDocString }] : [];
  };
  return messages
    .flatMap(({ pickle }) => pickle ?? [])
    .flatMap((pickle) => {
      const { steps = [] } = gherkin.specOf(pickle);
      return pickle.steps.flatMap((step, index) => phraseOf(step, steps[index].argument));
    });
}
