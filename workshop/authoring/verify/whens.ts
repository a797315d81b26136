// The proof that every When matters: without any one of them, its scenario fails.

import { Pickle, PickleStep } from '@cucumber/messages';
import { Files } from '../../specs/snapshot';
import { Faults, Workbench } from './workbench';

const TRIED = 'features/without-a-when.feature';

/** With `files`, the course must pass `feature`. */
export async function* whenFaults(bench: Workbench, feature: string, files: Files): Faults {
  const whens = bench
    .scenariosOf(feature)
    .flatMap((pickle) =>
      pickle.steps.filter(({ type }) => type === 'Action').map((when) => ({ pickle, when })),
    );
  if (whens.length === 0) return;
  const examples = whens.map(({ pickle, when }, n) => [`Example: ${n}`, ...without(when, pickle)]);
  const text = ['Feature: Without a When', ...examples.flat()].join('\n');
  const { scenarios } = await bench.run({ ...files, [TRIED]: text }, { features: [TRIED] });
  const failed = new Set(scenarios.failures.map(({ title }) => title));
  for (const [n, { pickle, when }] of whens.entries()) {
    if (!failed.has(String(n)))
      yield `${feature}: "${pickle.name}" does not fail without "When ${when.text}"`;
  }
}

function without(when: PickleStep, { steps }: Pickle): string[] {
  return steps.filter((step) => step !== when).flatMap(linesOf);
}

function linesOf({ text, argument }: PickleStep): string[] {
  const escaped = (value: string): string => value.replace(/[\\|]/g, '\\$&');
  const rows = argument?.dataTable?.rows.map(({ cells }) =>
    cells.map(({ value }) => escaped(value)),
  );
  return [
    `* ${text}`,
    ...(argument?.docString ? ['"""', argument.docString.content, '"""'] : []),
    ...(rows ?? []).map((cells) => `| ${cells.join(' | ')} |`),
  ];
}
