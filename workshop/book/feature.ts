// A feature as a specification to read, with each scenario's result.

import { FeatureChild, Scenario, Step, TableRow, Tag } from '@cucumber/messages';
import { parseFeature } from '../course/feature';
import { Problem } from '../course/verdict';
import { Refusal } from '../shared/refusal';
import { Link } from '../tracks/draw/pages/page';
import { Content, Markup, markup } from '../tracks/draw/pictures/markup';
import { clip, count } from '../shared/text';
import { drawn, preformatted, wideIf } from './blocks';
import { cellView, prose } from './prose';

/** What Cucumber said of a feature's scenarios, by the line of each, or of an outline's row. */
export type Results = ReadonlyMap<number, Problem | 'passed'>;

/** What a feature's page needs beside its text. */
interface Context {
  readonly results?: Results;
  readonly track: string;
  readonly mentions?: readonly Link[];
}

const WORDS = {
  passed: '✓ passed',
  todo: '○ not written yet',
  failed: '✗ failed',
  'not-run': '· not run',
} as const;
type Status = keyof typeof WORDS;

export interface FeatureView {
  readonly body: Markup;
  /** Such as "✓ 12 of 12 scenarios pass". */
  readonly score: Markup;
}

export function featureView(path: string, text: string, context: Context): FeatureView {
  const { results } = context;
  try {
    const { feature, scenarios } = parseFeature(path, text);
    const statuses = scenarios.flatMap(linesOf).map((line) => statusOf(results?.get(line)));
    const [passed, status] = [statuses.filter((one) => one === 'passed').length, worstOf(statuses)];
    const score = markup`<span class="result ${status}">${WORDS[status][0]} ${passed} of ${count(statuses.length, 'scenario')} pass</span>`;
    const body = markup`<h2><span class="keyword">Feature</span> ${feature?.name || path}${tagsView(feature?.tags)}</h2>
<p class="source"><code>${path}</code> ${score}</p>
${description(feature?.description, context)}${feature?.children.map((child) => childView(child, context))}`;
    return { body, score };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const score = markup`<span class="result failed">✗ cannot be read</span>`;
    return { score, body: markup`<h2>${score}</h2><pre>${error.message}</pre>` };
  }
}

function linesOf({ examples, location }: Scenario): number[] {
  if (examples.length === 0) return [location.line];
  return examples.flatMap(({ tableBody }) => tableBody.map((row) => row.location.line));
}

function statusOf(result: Problem | 'passed' | undefined): Status {
  if (typeof result !== 'object') return result ?? 'not-run';
  return result.kind === 'todo' ? 'todo' : 'failed';
}

function worstOf(statuses: readonly Status[]): Status {
  const order = ['failed', 'todo', 'not-run', 'passed'] as const;
  return order.find((status) => statuses.includes(status)) ?? 'not-run';
}

function badge(status: Status): Markup {
  return markup`<span class="result ${status}">${WORDS[status]}</span>`;
}

function tagsView(tags: readonly Tag[] = []): Content {
  return tags.map(({ name }) => markup` <code class="tag">${name}</code>`);
}

function childView({ rule, background, scenario }: FeatureChild, context: Context): Content {
  if (scenario) return scenarioView(scenario, context);
  if (rule)
    return markup`<section class="rule"><h3><span class="keyword">Rule</span> ${prose(rule.name)}${tagsView(rule.tags)}</h3>
${description(rule.description, context)}${rule.children.map((child) => childView(child, context))}</section>`;
  const { keyword, name, description: about, steps = [] } = background ?? {};
  return markup`<section class="scenario"><h4><span><span class="keyword">${keyword}</span> ${name}</span></h4>${description(about, context)}${steps.map((step) => stepView(step, context))}</section>\n`;
}

function scenarioView(scenario: Scenario, context: Context): Markup {
  const { results } = context;
  const outcomes = linesOf(scenario).map((line) => results?.get(line));
  const status = worstOf(outcomes.map(statusOf));
  const failure = outcomes.find((outcome) => statusOf(outcome) === 'failed');
  const examples = scenario.examples.map(({ name, tags, tableHeader, tableBody }) => [
    (name !== '' || tags.length > 0) && markup`<p>${name}${tagsView(tags)}</p>`,
    table(tableBody, tableHeader, ({ location }) => badge(statusOf(results?.get(location.line)))),
  ]);
  return markup`<section class="scenario ${status}" data-lines="${linesOf(scenario).join(' ')}">
<h4><span>${prose(scenario.name)}${tagsView(scenario.tags)}</span> ${badge(status)}</h4>
${description(scenario.description, context)}${scenario.steps.map((step) => stepView(step, context))}${examples}${typeof failure === 'object' && markup`<pre class="failure">${clip(failure.message, 30)}</pre>`}</section>\n`;
}

function stepView({ keyword, text, docString, dataTable }: Step, context: Context): Markup {
  return markup`<div class="step"><p><b>${keyword}</b>${prose(text, context.mentions)}</p>${docString && drawn(docString.content, context.track)}${dataTable && table(dataTable.rows)}</div>\n`;
}

function table(
  rows: readonly TableRow[],
  head?: TableRow,
  last?: (row: TableRow) => Markup,
): Markup {
  const heading =
    head && markup`<tr>${head.cells.map(({ value }) => markup`<th>${value}</th>`)}<td></td></tr>`;
  const body = rows.map(
    (row) =>
      markup`<tr>${row.cells.map(({ value }) => cellView(value))}${last && markup`<td>${last(row)}</td>`}</tr>`,
  );
  const lines = rows.map(({ cells }) => cells.map(({ value }) => `${value}  `).join(''));
  return markup`<div class="scrolls${wideIf(lines)}"><table>${heading}${body}</table></div>`;
}

/** Plain text, not Markdown. A paragraph that is laid out in columns or rows keeps its layout. */
function description(text = '', { mentions }: Context): Content {
  return text.split(/\n\s*\n/).map((paragraph) => {
    const indent = /^ */.exec(paragraph)?.[0] ?? '';
    const bare = paragraph.replace(new RegExp(`^${indent}`, 'gm'), '');
    return /\S {2,}\S|^\S+(\n\S+)+$/.test(bare)
      ? preformatted(bare)
      : bare && markup`<p>${prose(bare, mentions)}</p>`;
  });
}
