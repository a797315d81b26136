// Tells a participant's examples from the course's, in a feature that has both.

import { Rule, Scenario, TableRow } from '@cucumber/messages';
import { gist, isReadable, ParsedFeature, parseFeature } from '../../course/feature';

/** Lines counted from 0, up to and not including `end`. */
interface Span {
  readonly start: number;
  readonly end: number;
}

/**
 * The feature less every example, row and Rule that a `given` version has. Their examples keep the
 * Backgrounds that they were written under. Empty if they wrote none.
 */
export function ownExamples(text: string, given: readonly string[]): string {
  const page = parseFeature('', text);
  const known = given.filter(isReadable).flatMap((version) => parseFeature('', version).scenarios);
  const isGiven = (scenario: Scenario): boolean =>
    scenario.examples.length > 0
      ? givenRows(scenario, known).length === rowsOf(scenario).length
      : known.some((other) => gist(other) === gist(scenario));
  const own = page.scenarios.filter((scenario) => !isGiven(scenario));
  if (own.length === 0) return '';
  const isIdle = ({ children }: Rule): boolean =>
    !children.some(({ scenario }) => scenario && own.includes(scenario));
  const lines = text.trimEnd().split('\n');
  const cuts: Span[] = [
    ...[...page.scenarios.filter(isGiven), ...page.rules.filter(isIdle)].map((part) =>
      spanOf(part, page, lines),
    ),
    ...own
      .flatMap((scenario) => givenRows(scenario, known))
      .map(({ location }) => ({ start: location.line - 1, end: location.line })),
  ];
  const rest = lines.filter((_, n) => !cuts.some(({ start, end }) => start <= n && n < end));
  return `${retitled(rest, page).join('\n').trimEnd()}\n`;
}

/** Whether each scenario that they wrote or changed has the same steps in `merged`, Background and all. */
export function keepsItsExamples(mine: string, before: string, merged: string): boolean {
  if (!isReadable(mine) || !isReadable(before)) return true;
  if (!isReadable(merged)) return false;
  const [theirs, given, now] = [mine, before, merged].map((text) =>
    parseFeature('', text).pickles.map(({ steps }) =>
      JSON.stringify(steps.map(({ text, argument }) => [text, argument])),
    ),
  );
  return theirs.every((steps) => given.includes(steps) || now.includes(steps));
}

/** An example or a whole Rule, with the comments and tags above it and the blank lines below. */
export function spanOf(
  part: Rule | Scenario,
  { rules, scenarios }: ParsedFeature,
  lines: readonly string[],
): Span {
  const startOf = ({ location, tags }: Rule | Scenario): number => {
    const { line } = tags.at(0)?.location ?? location;
    return lines.slice(0, line - 1).findLastIndex((text) => !text.trim().startsWith('#')) + 1;
  };
  const start = startOf(part);
  const starts = ('children' in part ? rules : [...rules, ...scenarios]).map(startOf);
  return { start, end: Math.min(lines.length, ...starts.filter((other) => other > start)) };
}

/** The rows that the course has too, under the same steps. */
function givenRows(outline: Scenario, known: readonly Scenario[]): TableRow[] {
  const stepsOf = (scenario: Scenario): string => gist({ ...scenario, examples: [] });
  const rows = known.filter((other) => stepsOf(other) === stepsOf(outline)).flatMap(rowsOf);
  return rowsOf(outline).filter((row) => rows.some((other) => gist(other) === gist(row)));
}

function rowsOf({ examples }: Scenario): TableRow[] {
  return examples.flatMap(({ tableBody }) => tableBody);
}

function retitled(lines: readonly string[], { feature }: ParsedFeature): string[] {
  const at = (feature?.location.line ?? 0) - 1;
  return lines.map((line, n) => (n === at && !line.endsWith('(mine)') ? `${line} (mine)` : line));
}
