import { Envelope, PickleStep } from '@cucumber/messages';
import { Step } from '../../course/verdict';
import { cucumber } from '../child/cucumber';
import { GherkinIndex } from '../child/gherkin-index';

/** One use of a step definition. Its text begins with Given, When or Then, never with And. */
export interface Phrase extends Step {
  readonly definition: string;
  readonly isDocString: boolean;
  /** What the step's parameters match in `text`, from left to right. */
  readonly values: readonly StepValue[];
}

export interface StepValue {
  /** The name of its parameter type. */
  readonly type: string;
  readonly start: number;
  readonly text: string;
}

const KEYWORDS = { Context: 'Given', Action: 'When', Outcome: 'Then', Unknown: '*' };

/** Every defined step of some features, in order, by a dry run. */
export async function run({ features }: { features: readonly string[] }): Promise<Phrase[]> {
  const messages: Envelope[] = [];
  await cucumber({ features, dryRun: true }, (envelope) => messages.push(envelope));
  const gherkin = new GherkinIndex();
  messages.forEach(({ gherkinDocument }) => gherkinDocument && gherkin.add(gherkinDocument));
  const matches = new Map(
    messages
      .flatMap(({ testCase }) => testCase?.testSteps ?? [])
      .map((testStep) => [testStep.pickleStepId, testStep]),
  );
  const phraseOf = (step: PickleStep, argument: readonly string[]): Phrase[] => {
    const match = matches.get(step.id);
    const definition = match?.stepDefinitionIds?.at(0);
    const keyword = `${KEYWORDS[step.type ?? 'Unknown']} `;
    const values = (match?.stepMatchArgumentsLists?.at(0)?.stepMatchArguments ?? []).map(
      ({ parameterTypeName, group }) => ({
        type: parameterTypeName || 'value',
        start: keyword.length + (group.start ?? 0),
        text: group.value ?? '',
      }),
    );
    const isDocString = step.argument?.docString !== undefined;
    return definition
      ? [{ definition, text: keyword + step.text, values, argument, isDocString }]
      : [];
  };
  return messages
    .flatMap(({ pickle }) => pickle ?? [])
    .flatMap((pickle) => {
      const { steps = [] } = gherkin.specOf(pickle);
      return pickle.steps.flatMap((step, index) => phraseOf(step, steps[index].argument));
    });
}
