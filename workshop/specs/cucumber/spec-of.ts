import { Pickle, PickleStep, TestCase } from '@cucumber/messages';
import { Query } from '@cucumber/query';
import { SourcePlace, Spec } from '../../course/verdict';
import { projectPath } from '../../guard/inside/modules';

/** A scenario as it is written, which Cucumber leaves out of the pickle that it runs. */
export function specOf(query: Query, pickle: Pickle, testCase?: TestCase): Spec {
  return {
    title: pickle.name,
    at: { file: projectPath(pickle.uri), line: query.findLocationOf(pickle)?.line },
    scenario: query.findLineageBy(pickle)?.scenario?.name,
    steps: pickle.steps.map((step) => ({
      text: `${query.findStepBy(step)?.keyword}${step.text}`,
      argument: argumentOf(step),
      isDocString: step.argument?.docString !== undefined,
      line: query.findStepBy(step)?.location.line,
      definedAt: definitionOf(query, step, testCase),
    })),
  };
}

function definitionOf(
  query: Query,
  { id }: PickleStep,
  testCase?: TestCase,
): SourcePlace | undefined {
  const step = testCase?.testSteps.find(({ pickleStepId }) => pickleStepId === id);
  const source = step && query.findUnambiguousStepDefinitionBy(step)?.sourceReference;
  return source?.uri ? { file: projectPath(source.uri), line: source.location?.line } : undefined;
}

export function argumentOf({ argument }: PickleStep): string[] {
  if (argument?.docString) return argument.docString.content.split('\n');
  const rows = argument?.dataTable?.rows.map(({ cells }) => cells.map(({ value }) => value)) ?? [];
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column].length));
  return rows.map(
    (row) => `| ${row.map((cell, column) => cell.padEnd(widthOf(column))).join(' | ')} |`,
  );
}
