// Rewrites a feature's steps in today's wordings, and leaves every other line as it is.

import { Scenario, Step } from '@cucumber/messages';
import { gist, isReadable, ParsedFeature, parseFeature } from '../../course/feature';
import { spanOf } from './own-examples';
import { MY_WORDS, OwnStep } from './own-steps';
import { Line, Rewrite, Wordings } from './wordings';

/** A step's line, with its outline's first row filled in where their own definitions need that. */
type Reader = (step: Step, scenario: Scenario) => Line;

const KEYWORD = /^(Given|When|Then) /;

/** A feature that is half written stays as it is. Its owner hears of that when it runs. */
export function reword(
  text: string,
  table: Wordings,
  own: readonly OwnStep[] = [],
  given = '',
): string {
  if (!isReadable(text)) return text;
  // The course's examples in the same file go on using the course's steps.
  const known = isReadable(given) ? parseFeature('', given).scenarios.map(gist) : [];
  const ownStep = (text: string): OwnStep | undefined => own.find(({ matches }) => matches(text));
  const read: Reader = ({ text, docString }, scenario) => ({
    text,
    docString: docString?.content,
    own: known.includes(gist(scenario)) ? undefined : ownStep(rowsOf(scenario)[0](text)),
  });
  const plain = withOutlinesWrittenOut(text, (step, rows) =>
    rows.some((row) => !table.treatsAlike(row, step) || ownStep(row) !== ownStep(rows[0])),
  );
  const today = (lines: Line[]): Rewrite => table.reword(lines);
  const complete = (lines: Line[]): Rewrite =>
    table
      .missing(lines)
      .map((steps, n) => (steps.length > 0 ? [...steps, lines[n].text] : undefined));
  const apart = (lines: Line[]): Rewrite =>
    lines.map(({ text, own }) => (own?.isReworded ? [MY_WORDS + text] : undefined));
  // A step that was missing may itself need rewording.
  return [today, complete, today, apart].reduce((text, how) => rewritten(text, read, how), plain);
}

function rewritten(text: string, read: Reader, how: (lines: Line[]) => Rewrite): string {
  const page = parseFeature('', text);
  const changes = new Map<Step, readonly string[]>();
  for (const scenario of page.scenarios) {
    const steps = [...backgroundsOf(scenario, page).flat(), ...scenario.steps];
    how(steps.map((step) => read(step, scenario))).forEach(
      (now, n) => now && changes.set(steps[n], now),
    );
  }
  const lines = text.split('\n');
  const blocks = page.scenarios.flatMap((one) => [...backgroundsOf(one, page), one.steps]);
  const drafts = [...new Set(blocks)].flatMap((steps) => redrafted(steps, changes, lines));
  for (const { step, draft } of drafts.sort((a, b) => b.step.location.line - a.step.location.line))
    lines.splice(step.location.line - 1, endOf(step, lines) - step.location.line + 1, ...draft);
  return lines.join('\n');
}

/** Each step's new lines. A doc string or table goes with the line that ends in a colon. */
function redrafted(
  steps: readonly Step[],
  changes: ReadonlyMap<Step, readonly string[]>,
  lines: readonly string[],
): { step: Step; draft: string[] }[] {
  if (!steps.some((step) => changes.has(step))) return [];
  let [before, written] = ['', ''];
  return steps.map((step) => {
    const [first, ...argument] = lines.slice(step.location.line - 1, endOf(step, lines));
    const indent = first.slice(0, first.indexOf(step.keyword));
    const isConjunction = step.keywordType === 'Conjunction';
    before = isConjunction ? before : step.keyword;
    const now = changes.get(step) ?? [step.text];
    const owner = now.findLastIndex((line, n) => n === 0 || line.endsWith(':'));
    const draft = now.flatMap((line, n) => {
      if (line.startsWith('|')) return `${indent}  ${line}`;
      const kind = KEYWORD.exec(line)?.[0] ?? before;
      const again = isConjunction || !KEYWORD.test(line) ? step.keyword : 'And ';
      const keyword = kind === written ? again : kind || step.keyword;
      written = kind;
      return [indent + keyword + line.replace(KEYWORD, ''), ...(n === owner ? argument : [])];
    });
    return { step, draft };
  });
}

/** The number of a step's last line. */
function endOf({ location, dataTable, docString }: Step, lines: readonly string[]): number {
  if (!docString) return (dataTable?.rows.at(-1)?.location ?? location).line;
  const isLast = (line: string, n: number): boolean =>
    n >= docString.location.line && line.trim().startsWith(docString.delimiter);
  return lines.findIndex(isLast) + 1;
}

/** An outline whose rows choose between wordings becomes one example for each row. */
function withOutlinesWrittenOut(
  text: string,
  variesByRow: (step: string, rows: readonly string[]) => boolean,
): string {
  const page = parseFeature('', text);
  const lines = text.split('\n');
  for (const scenario of page.scenarios.toSorted((a, b) => b.location.line - a.location.line)) {
    const rows = rowsOf(scenario);
    const varies = ({ text }: Step): boolean =>
      variesByRow(
        text,
        rows.map((fill) => fill(text)),
      );
    if (!scenario.steps.some(varies)) continue;
    const { start, end } = spanOf(scenario, page, lines);
    const outline = lines
      .slice(start, endOf(scenario.steps[scenario.steps.length - 1], lines))
      .join('\n')
      .replace(`${scenario.keyword}:`, 'Example:');
    lines.splice(start, end - start, ...rows.flatMap((fill) => [...fill(outline).split('\n'), '']));
  }
  return lines.join('\n');
}

/** For each row of an outline, what fills its placeholders in. A plain example has one. */
function rowsOf({ examples }: Scenario): ((text: string) => string)[] {
  const rows = examples.flatMap(({ tableHeader, tableBody }) =>
    tableBody.map(({ cells }) => {
      const values = new Map(
        tableHeader?.cells.map(({ value }, n) => [`<${value}>`, cells[n].value]),
      );
      return (text: string) => text.replace(/<[^<>]+>/g, (name) => values.get(name) ?? name);
    }),
  );
  return rows.length > 0 ? rows : [String];
}

function backgroundsOf(scenario: Scenario, { feature, rules }: ParsedFeature): (readonly Step[])[] {
  const rule = rules.find(({ children }) => children.some((child) => child.scenario === scenario));
  return [feature, rule]
    .flatMap((part) => [...(part?.children ?? [])])
    .flatMap(({ background }) => (background ? [background.steps] : []));
}
