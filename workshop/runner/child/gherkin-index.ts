import { FeatureChild, GherkinDocument, Pickle, PickleStep } from '@cucumber/messages';
import { Spec } from '../../course/verdict';
import { projectPath } from './modules';

/** Remembers how features are written, which Cucumber leaves out of the scenarios that it runs. */
export class GherkinIndex {
  private readonly nodes = new Map<string, { line: number; name?: string; keyword?: string }>();

  add(document: GherkinDocument): void {
    document.feature?.children.forEach((child) => this.addChild(child));
  }

  specOf({ name, uri, astNodeIds, steps }: Pickle): Spec {
    // An outline's pickle names the outline first and its row of examples last.
    const [scenario, row = scenario] = astNodeIds.map((id) => this.nodes.get(id));
    return {
      title: name,
      at: { file: projectPath(uri), line: row?.line },
      scenario: scenario?.name,
      steps: steps.map((step) => ({
        text: `${this.nodes.get(step.astNodeIds[0])?.keyword}${step.text}`,
        argument: argumentOf(step),
      })),
    };
  }

  private addChild({ rule, background, scenario }: FeatureChild): void {
    rule?.children.forEach((child) => this.addChild(child));
    const rows = scenario?.examples.flatMap(({ tableBody }) => tableBody) ?? [];
    const steps = (scenario ?? background)?.steps ?? [];
    for (const node of [...(scenario ? [scenario] : []), ...rows, ...steps]) {
      this.nodes.set(node.id, { ...node, line: node.location.line });
    }
  }
}

function argumentOf({ argument }: PickleStep): string[] {
  if (argument?.docString) return argument.docString.content.split('\n');
  const rows = argument?.dataTable?.rows.map(({ cells }) => cells.map(({ value }) => value)) ?? [];
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column].length));
  return rows.map(
    (row) => `| ${row.map((cell, column) => cell.padEnd(widthOf(column))).join(' | ')} |`,
  );
}
