import { Step } from '../../course/verdict';
import { dryRun } from './dry-run';
import { argumentOf, specOf } from './spec-of';
import { wordsOf } from './wording';

/** One use of a step definition. Its text begins with Given, When or Then, never with And. */
export interface Phrase extends Step {
  readonly definition: string;
  readonly isDocString: boolean;
  /** Whether it is in the Background of the whole feature. */
  readonly isShared: boolean;
  /** The example that it is in. `scenario` is the title before an outline's row is filled in. */
  readonly example: {
    readonly title: string;
    readonly scenario?: string;
    readonly rule?: string;
    readonly line?: number;
  };
  /** What the step's parameters match in `text`, from left to right. */
  readonly values: readonly StepValue[];
}

export interface StepValue {
  /** The name of its parameter type. */
  readonly type: string;
  readonly start: number;
  readonly text: string;
  /** The single words that its type takes, whether a feature uses them or not. */
  readonly words?: readonly string[];
}

const KEYWORDS = { Context: 'Given', Action: 'When', Outcome: 'Then', Unknown: '*' };

/** Every defined step of some features, in order, by a dry run. */
export async function run({ features }: { features: readonly string[] }): Promise<Phrase[]> {
  const { query, messages } = await dryRun(features);
  const types = messages.flatMap(({ parameterType }) => parameterType ?? []);
  const words = new Map(
    types.map((type) => [type.name, wordsOf(type.regularExpressions.join('|'))]),
  );
  const pickles = new Map(
    query.findAllPickles().flatMap((pickle) => pickle.steps.map((step) => [step.id, pickle])),
  );
  return query.findAllTestSteps().flatMap((match) => {
    const [step, definition] = [query.findPickleStepBy(match), match.stepDefinitionIds?.at(0)];
    const pickle = step && pickles.get(step.id);
    if (!step || !pickle || !definition) return [];
    const { title, scenario, at } = specOf(query, pickle);
    const { background, rule } = query.findLineageBy(pickle) ?? {};
    const keyword = `${KEYWORDS[step.type ?? 'Unknown']} `;
    const values = (match.stepMatchArgumentsLists?.at(0)?.stepMatchArguments ?? []).map(
      ({ parameterTypeName, group }) => ({
        type: parameterTypeName || 'value',
        start: keyword.length + (group.start ?? 0),
        text: group.value ?? '',
        words: words.get(parameterTypeName ?? ''),
      }),
    );
    const isDocString = step.argument?.docString !== undefined;
    return {
      definition,
      text: keyword + step.text,
      values,
      argument: argumentOf(step),
      isDocString,
      isShared: background?.steps.some(({ id }) => step.astNodeIds.includes(id)) ?? false,
      example: { title, scenario, rule: rule?.name, line: at.line },
    };
  });
}
