// Merges two changes of a feature example by example, where their lines collide. That is usual:
// the participant and the instructor both add an example at the end.

import { Rule, Scenario, TableRow } from '@cucumber/messages';
import { Refusal } from '../refusal';
import { gist, parseFeature } from './feature';

/** Stands above a participant's version of an example, until they take it away. */
export const BOTH_CHANGED =
  '# Your version. The course changed this example too: keep one, or both, and delete this line.';

type MergeLines = (mine: string, before: string, after: string) => string | undefined;

/** Lines counted from 0, up to and not including `end`. */
interface Span {
  readonly start: number;
  readonly end: number;
}

interface Example extends Span {
  readonly scenario: Scenario;
  readonly rule?: Rule;
  readonly lines: readonly string[];
}

interface Page {
  readonly lines: readonly string[];
  readonly examples: readonly Example[];
  /** Each Rule down to its first example, so with its description and its Background. */
  readonly heads: ReadonlyMap<Rule, Span>;
}

/** An example that is lifted out of the participant's file, so that the rest can be merged. */
interface Lift {
  readonly example: Example;
  /** What the course had in its place. */
  readonly original: readonly string[];
  /** What is put back into the merged file. */
  readonly own: readonly string[];
  /** The course's example that this takes the place of, because it has that one's changes too. */
  readonly replaces?: Example;
}

/** Undefined if a version is no feature, or if something other than examples collides. */
export function mergeFeature(
  texts: readonly [mine: string, before: string, after: string],
  mergeLines: MergeLines,
): string | undefined {
  try {
    const [mine, before, after] = texts.map(pageOf);
    const lifts = liftsIn(mine, before, after, mergeLines);
    const rest = without(lifts, mine, before);
    const merged = isAlike(rest, texts[1]) ? texts[2] : mergeLines(rest, texts[1], texts[2]);
    if (merged === undefined) return undefined;
    return lifts.reduce((text, lift) => putBack(lift, mine, pageOf(text)), merged);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function liftsIn(mine: Page, before: Page, after: Page, mergeLines: MergeLines): Lift[] {
  const gone = before.examples.filter((example) => !twinIn(mine, example));
  return mine.examples.flatMap((example): Lift[] => {
    if (twinIn(before, example)) return [];
    const own = twinIn(after, example) ? [] : example.lines;
    const old = namesake(gone, example);
    if (!old) return [{ example, original: [], own }];
    gone.splice(gone.indexOf(old), 1);
    const mended = namesake(after.examples, example);
    const lift = { example, original: old.lines, own };
    if (own.length === 0) return [lift];
    const both = mended && mergeLines(textOf(own), textOf(old.lines), textOf(mended.lines));
    if (both) return [{ ...lift, own: both.trimEnd().split('\n'), replaces: mended }];
    const marked = [own[0].replace(/\S.*/, BOTH_CHANGED), ...own];
    return [{ ...lift, own: withAddedRowsOnly(example, old) ?? marked }];
  });
}

/** If all that they did to an outline was to add rows: the outline with those rows alone. */
function withAddedRowsOnly(example: Example, old: Example): string[] | undefined {
  const rowsOf = ({ scenario }: Example): TableRow[] =>
    scenario.examples.flatMap(({ tableBody }) => tableBody);
  const less = (rows: readonly TableRow[]): string[] =>
    example.lines.filter(
      (_, index) => !rows.some(({ location }) => location.line === example.start + index + 1),
    );
  const given = rowsOf(example).filter((row) => rowsOf(old).map(gist).includes(gist(row)));
  const added = rowsOf(example).filter((row) => !given.includes(row));
  return isAlike(textOf(less(added)), textOf(old.lines)) ? less(given) : undefined;
}

/** Their file with the lifted examples as the course had them, and less any Rule that this empties. */
function without(lifts: readonly Lift[], mine: Page, before: Page): string {
  const added = lifts.filter(({ original }) => original.length === 0).map(({ example }) => example);
  const ownRules = [...mine.heads].filter(([rule]) => {
    const examples = mine.examples.filter((example) => example.rule === rule);
    const isEmptied = examples.length > 0 && examples.every((example) => added.includes(example));
    return isEmptied && !ruleNamed(before, rule.name);
  });
  const cuts = [
    ...lifts.map(({ example, original }) => ({ ...example, original })),
    ...ownRules.map(([, head]) => ({ ...head, original: [] })),
  ];
  const lines = [...mine.lines];
  for (const { start, end, original } of cuts.sort((a, b) => b.start - a.start)) {
    const from = original.length > 0 ? start : endBefore(mine.lines, start);
    lines.splice(from, end - from, ...original);
  }
  return textOf(lines);
}

/** At the end of the Rule that it was under, which comes along if the course does not have it. */
function putBack({ example: { rule }, own, replaces }: Lift, mine: Page, page: Page): string {
  if (own.length === 0) return textOf(page.lines);
  const twin = replaces && twinIn(page, replaces);
  if (twin) return textOf(page.lines.toSpliced(twin.start, twin.lines.length, ...own));
  const starts = [...[...page.heads.values()].map(({ start }) => start), page.lines.length];
  const home = rule && ruleNamed(page, rule.name);
  const head = rule && !home ? mine.heads.get(rule) : undefined;
  const next = home ? starts[[...page.heads.keys()].indexOf(home) + 1] : starts[0];
  const at = endBefore(page.lines, head ? page.lines.length : next);
  const heading = head ? ['', ...mine.lines.slice(head.start, head.end)] : [];
  return textOf(page.lines.toSpliced(at, 0, ...heading, '', ...own));
}

function pageOf(text: string): Page {
  const { feature, rules, scenarios } = parseFeature('', text);
  if (!feature) throw new Refusal('There is no feature.');
  const lines = text.trimEnd().split('\n');
  const startOf = (part: Rule | Scenario): number => {
    const { line } = (part.tags.at(0) ?? part).location;
    return lines.slice(0, line - 1).findLastIndex((text) => !text.trim().startsWith('#')) + 1;
  };
  const starts = [...rules, ...scenarios].map(startOf);
  const spanOf = (part: Rule | Scenario): Span => {
    const start = startOf(part);
    const next = Math.min(lines.length, ...starts.filter((other) => other > start));
    return { start, end: endBefore(lines, next) };
  };
  const examples = scenarios.map((scenario) => {
    const { start, end } = spanOf(scenario);
    const rule = rules.find(({ children }) =>
      children.some((child) => child.scenario === scenario),
    );
    return { start, end, scenario, rule, lines: lines.slice(start, end) };
  });
  return { lines, examples, heads: new Map(rules.map((rule) => [rule, spanOf(rule)])) };
}

/** Where the text above a line ends, blank lines aside. */
function endBefore(lines: readonly string[], line: number): number {
  return lines.slice(0, line).findLastIndex((text) => text.trim() !== '') + 1;
}

function twinIn({ examples }: Page, { scenario }: Example): Example | undefined {
  return examples.find((other) => gist(other.scenario) === gist(scenario));
}

function namesake(examples: readonly Example[], { scenario }: Example): Example | undefined {
  return examples.find((other) => other.scenario.name === scenario.name);
}

function ruleNamed({ heads }: Page, name: string): Rule | undefined {
  return [...heads.keys()].find((rule) => rule.name === name);
}

function isAlike(one: string, other: string): boolean {
  return one.replace(/\s/g, '') === other.replace(/\s/g, '');
}

function textOf(lines: readonly string[]): string {
  return `${lines.join('\n')}\n`;
}
