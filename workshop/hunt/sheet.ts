// The feature file in which a participant hunts: how it begins, and what it needs before it can run.

import { Exercise } from '../course/course';
import { ParsedFeature, parseFeature } from '../course/feature';
import { Refusal } from '../refusal';
import type { Phrase } from '../runner/jobs/phrases';
import { indent, kata } from '../views/terminal/text';

const KEYWORDS = ['Given', 'When', 'Then'];

/** Outside `features/`, so that neither `npm test` nor Cucumber waits for an unfinished hunt. */
export function sheetPath({ id }: Exercise): string {
  return `hunts/${id}.feature`;
}

/** The exercise's Rules with no examples, under a list of the steps that its feature uses. */
export function blankSheet(
  exercise: Exercise,
  rules: readonly string[],
  phrases: readonly Phrase[],
): string {
  const steps = samplesOf(phrases);
  const shape = KEYWORDS.filter((keyword) => steps.some(({ text }) => text.startsWith(keyword)));
  const help = [
    'Write examples under the Rules below, each in this shape:',
    '',
    '  Example: What it shows',
    ...shape.map((keyword) => `    ${keyword} …`),
    '',
    `To see how many known mistakes they catch: ${kata(`hunt ${Number(exercise.number)}`)}`,
    '',
    'These are the steps that you can use. Copy them, leave out the # at the start',
    'of each line, and put in values of your own: these do not belong together.',
    '',
    ...steps.flatMap(linesOf).map((line) => indent(line, 4)),
  ];
  return [
    ...help.map((line) => `# ${line}`.trimEnd()),
    `Feature: My hunt in ${exercise.number} ${exercise.title}`,
    ...rules.flatMap((rule) => ['', `  Rule: ${rule}`]),
    '',
  ].join('\n');
}

/** Refuses a sheet whose scenarios could catch nothing, or would be passed over in silence. */
export function checkSheet(path: string, text: string): void {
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
  if (sheet.scenarios.length === 0) {
    throw new Refusal(
      `${path} has no examples yet. Write one under a Rule, and hunt again.\n` +
        'A line that starts with # is a comment, and does not count.',
    );
  }
  for (const { id, name, location } of sheet.scenarios) {
    const pickle = sheet.pickles.find(({ astNodeIds }) => astNodeIds[0] === id);
    const scenario = `${path}:${location.line}: "${name}"`;
    if (!pickle) throw new Refusal(`${scenario} has no rows in its table, so it never runs.`);
    if (!pickle.steps.some(({ type }) => type === 'Outcome'))
      throw new Refusal(`${scenario} has no Then, so it checks nothing. Say what you expect.`);
  }
}

/** One use of each step, Givens first. */
function samplesOf(phrases: readonly Phrase[]): Phrase[] {
  const definitions = new Set(phrases.map(({ definition }) => definition));
  const rank = ({ text }: Phrase): number => KEYWORDS.indexOf(text.split(' ')[0]);
  return [...definitions]
    .map((wanted) => plainest(phrases.filter(({ definition }) => definition === wanted)))
    .sort((a, b) => rank(a) - rank(b));
}

/** The use with the commonest grid or table; of several, the smallest that is not empty. */
function plainest(uses: readonly Phrase[]): Phrase {
  const below = ({ argument }: Phrase): string => argument.join('\n');
  const times = (use: Phrase): number => uses.filter((other) => below(other) === below(use)).length;
  const size = (use: Phrase): number => below(use).length || Number.MAX_SAFE_INTEGER;
  return uses.toSorted((a, b) => times(b) - times(a) || size(a) - size(b))[0];
}

function linesOf({ text, argument, isDocString }: Phrase): string[] {
  const below = isDocString ? ['"""', ...argument, '"""'] : argument;
  return [text, ...below.map((line) => indent(line, 2))];
}

/** Steps with no `Example:` above them are, to Gherkin, only a description. */
function strayStep({ feature, rules }: ParsedFeature): string | undefined {
  return [feature, ...rules]
    .flatMap((part) => part?.description.split('\n') ?? [])
    .map((line) => line.trim())
    .find((line) => line.startsWith('Then '));
}
