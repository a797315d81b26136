// The feature file in which a participant hunts: how it begins, and what it needs before it can run.

import { PickleStep } from '@cucumber/messages';
import { Exercise } from '../../course/course';
import { miscapitalised, ParsedFeature, parseFeature } from '../../course/feature';
import { Unreadable } from './standing';
import { Refusal } from '../../shared/refusal';
import type { Phrase } from '../../specs/cucumber/phrases';
import { indent, kata } from '../../shared/text';
import { BLANK, KEYWORDS, legend, sampleSteps } from './samples';

/** The exercise's feature with no examples, under a list of the steps that it uses. */
export function blankSheet(
  exercise: Exercise,
  feature: string,
  phrases: readonly Phrase[],
): string {
  const shape = KEYWORDS.filter((keyword) => phrases.some(({ text }) => text.startsWith(keyword)));
  const names = legend(phrases);
  const help = [
    'Write examples under the Rules below, each in this shape:',
    '',
    '  Example: What it shows',
    ...shape.map((keyword) => `    ${keyword} …`),
    '',
    `To see how many known mistakes they catch: ${kata(`hunt ${Number(exercise.number)}`)}`,
    `To write the code from them, test first: ${kata(`drive ${Number(exercise.number)}`)}`,
    '',
    'These are the steps that you can use. Copy them, leave out the # at the start',
    'of each line, and fill in the blanks: __ is a number, and … is more rows.',
    'Draw grids and tables of your own: these only show the form.',
    '',
    ...sampleSteps(phrases).map((line) => indent(line, 4)),
    ...(names.length > 0 ? ['', 'In place of a <name>, put a value such as these:', ''] : []),
    ...names.map((line) => indent(line, 4)),
  ];
  const parsed = parseFeature(exercise.feature, feature);
  return [
    ...help.map((line) => `# ${line}`.trimEnd()),
    `Feature: My hunt in ${exercise.number} ${exercise.title}`,
    ...preamble(feature, parsed),
    ...parsed.rules.flatMap(({ name }) => ['', `  Rule: ${name}`]),
    '',
  ].join('\n');
}

/** What a feature says before its first Rule or example: its description, and any Background. */
function preamble(text: string, { feature, rules, scenarios }: ParsedFeature): string[] {
  const end = Math.min(...[...rules, ...scenarios].map(({ location }) => location.line));
  const lines = text.split(/\r?\n/).slice(feature?.location.line, end - 1);
  return lines.slice(0, lines.findLastIndex((line) => line.trim() !== '') + 1);
}

/** Why a sheet's scenarios could catch nothing, or would be passed over in silence. */
export function flawIn(path: string, text: string): Unreadable | undefined {
  try {
    if (hasSoundExamples(path, text)) return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { kind: 'unreadable', reason: error.message };
  }
  const reason =
    `${path} has no examples yet. Write one under a Rule, and hunt again.\n` +
    'A line that starts with # is a comment, and does not count.';
  return { kind: 'unreadable', reason, isBlank: true };
}

/** False if it has none. Any that is not sound is refused. */
function hasSoundExamples(path: string, text: string): boolean {
  const sheet = parseFeature(path, text);
  const stray = strayStep(sheet);
  if (stray) {
    const line = text.split('\n').findIndex((line) => line.trim() === stray) + 1;
    throw new Refusal(
      `${path}:${line}: this step is in no example: ${stray}\n` +
        'Put a line such as "Example: What it shows" above your steps. It needs its colon.',
    );
  }
  if (!sheet.feature)
    throw new Refusal(`${path} is empty. Delete it, and the next hunt makes it afresh.`);
  for (const { id, name, location, description } of sheet.scenarios) {
    const pickle = sheet.pickles.find(({ astNodeIds }) => astNodeIds[0] === id);
    const scenario = `${path}:${location.line}: "${name}"`;
    const slip = miscapitalised(description);
    if (slip) throw new Refusal(`${scenario} has a line that Cucumber passes over.\n${slip}`);
    if (!pickle) throw new Refusal(`${scenario} has no rows in its table, so it never runs.`);
    if (!pickle.steps.some(({ type }) => type === 'Outcome'))
      throw new Refusal(`${scenario} has no Then, so it checks nothing. Say what you expect.`);
    const blank = BLANK.exec(pickle.steps.flatMap(textsOf).join('\n'));
    if (blank) throw new Refusal(`${scenario} still has a blank to fill in: ${blank[0]}`);
  }
  return sheet.scenarios.length > 0;
}

function textsOf({ text, argument }: PickleStep): string[] {
  const cells = argument?.dataTable?.rows.flatMap((row) => row.cells) ?? [];
  return [text, argument?.docString?.content ?? '', ...cells.map(({ value }) => value)];
}

/** Steps with no `Example:` above them are, to Gherkin, only a description. */
function strayStep({ feature, rules }: ParsedFeature): string | undefined {
  return [feature, ...rules]
    .flatMap((part) => part?.description.split('\n') ?? [])
    .map((line) => line.trim())
    .find((line) => line.startsWith('Then '));
}
