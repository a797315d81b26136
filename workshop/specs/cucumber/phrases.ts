import { Step } from '../../course/verdict';
import { dryRun } from './cucumber';
import { argumentOf } from './spec-of';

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
  const { query } = await dryRun(features);
  return query.findAllTestSteps().flatMap((match) => {
    const [step, definition] = [query.findPickleStepBy(match), match.stepDefinitionIds?.at(0)];
    if (!step || !definition) return [];
    const keyword = `${KEYWORDS[step.type ?? 'Unknown']} `;
    const values = (match.stepMatchArgumentsLists?.at(0)?.stepMatchArguments ?? []).map(
      ({ parameterTypeName, group }) => ({
        type: parameterTypeName || 'value',
        start: keyword.length + (group.start ?? 0),
        text: group.value ?? '',
      }),
    );
    const isDocString = step.argument?.docString !== undefined;
    return {
      definition,
      text: keyword + step.text,
      values,
      argument: argumentOf(step),
      isDocString,
    };
  });
}
