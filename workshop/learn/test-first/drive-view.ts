// The screens of an exercise that is driven test first.

import { Exercise } from '../../course/course';
import { Lead, Move, Standing } from './standing';
import { failuresOf } from '../../course/verdict';
import { MARKS, placeText } from '../../specs/failure-view';
import { mendView } from './hunt-view';
import { nameOf } from '../screen/progress';
import { count, indent, kata, lines, paint, paragraphs, wrap } from '../../shared/text';

const BLANKS = { __: '__ is a number.', '…': '… is rows of your own.' };

export function driveHeading(exercise: Exercise, { caught, mistakes }: Standing): string {
  const score = `: your examples catch ${caught} of ${count(mistakes, 'known mistake')}`;
  return paint.dim(
    `${nameOf(exercise)}, test first${caught === undefined || mistakes === 0 ? '' : score}`,
  );
}

/** The beat, named. */
export function beatView(exercise: Exercise, { move, files }: Standing): string {
  const red = (text: string): string => paint.bold(paint.red(text));
  const green = (text: string): string => paint.bold(paint.green(text));
  switch (move.kind) {
    case 'unreadable':
    case 'cannot-run':
      return red('Your example cannot run yet: mend it.');
    case 'wrong':
      return `${red('That example is wrong: mend it.')} It fails on the model answer.`;
    case 'red':
      return lines(red('Red: make it pass.'), earlierView(exercise, move));
    case 'green':
    case 'write':
      return move.examples === 0
        ? paint.bold("The course's scenarios are hidden: you write the examples, one at a time.")
        : `${green('Green:')} ${move.examples === 1 ? 'your example passes' : `your ${move.examples} examples pass`}. Refactor now, if the code needs it.`;
    case 'missed':
      return lines(
        red('The customer has an example that you did not think of.'),
        move.result.scenarios.failures.length > 0
          ? `Add one like it to ${paint.cyan(files[0])}, and make it pass.`
          : "It is one of the course's Jest tests. Make it pass.",
      );
    case 'done':
      return `${MARKS.passed} ${green('Done:')} your examples pass, and so do the customer's.`;
  }
}

/** The rest of the screen, for a move that is about the examples and not about the code. */
export function moveView(
  exercise: Exercise,
  move: Exclude<Move, { result: unknown }>,
  files: readonly string[],
  rows: number,
): string {
  switch (move.kind) {
    case 'unreadable':
      return mendView(move);
    case 'cannot-run':
    case 'wrong':
      return paragraphs(
        mendView(move),
        `${paint.dim('Edit  ')} ${paint.cyan(placeText(move.failure.at))}`,
      );
    case 'green':
      return paint.dim('Looking for what comes next…');
    case 'write':
      return leadView(exercise, move.lead, files, rows);
  }
}

export function exampleView({ spec }: Exercise, example: readonly string[]): string {
  return paragraphs(
    paint.bold("The course's own example. Write one like it; a large grid you may copy."),
    indent(example.join('\n'), 2),
    `To see how a Jest test sets up such values, open ${spec}`,
  );
}

export function offerView(): string {
  return `Press ${paint.bold('d')} to do the next exercise test first: you write the examples too.`;
}

/** `files` are those that have examples. Until one has, both kinds are offered. */
function leadView(exercise: Exercise, lead: Lead, files: readonly string[], rows: number): string {
  const { source, feature, lesson, sheet, ownTests } = exercise;
  const { rule, unwritten, clue, mayPass, line } = lead;
  const offered = files.length > 0 ? files : [sheet, ownTests];
  const which = files.length > 0 ? 'next' : 'first';
  // Only a screen that watches has rows, and keys.
  const stuck = rows < Infinity ? 'press e' : `open ${feature}:${line}`;
  const parts = (isBrief: boolean): (string | false)[] => [
    lines(
      paint.bold(mayPass ? `Write the ${which} example.` : `Write the ${which} failing example.`) +
        (mayPass ? ' It may pass at once: it is to catch a known mistake.' : ''),
      rule && label('Rule', rule),
      label(
        'Clue',
        unwritten ? `${unwritten} is not written yet. What is its simplest case?` : (clue ?? ''),
      ),
    ),
    offered.includes(sheet) && scenarioView(sheet, isBrief ? { ...lead, legend: [] } : lead),
    offered.includes(ownTests) && testView(ownTests, lead, offered.length > 1),
    lines(
      !isBrief && label('Code', source),
      label('Lesson', lesson),
      line !== undefined && label('Stuck?', `${stuck} for the course's example`),
    ),
  ];
  const layouts = [paragraphs(...parts(false)), lines(...parts(false)), lines(...parts(true))];
  return layouts.find((text) => text.split('\n').length <= rows) ?? layouts[2];
}

function scenarioView(path: string, { steps, legend }: Lead): string {
  const shape = ['Example: What it shows', ...steps.map((step) => indent(step, 2))].join('\n');
  const blanks = lines(
    Object.entries(BLANKS)
      .flatMap(([mark, meaning]) => (shape.includes(mark) ? meaning : []))
      .join(' '),
    ...legend.map((values) => wrap(values.replace(/ +/, ' is, for example, '))),
  );
  return lines(
    `As a scenario in ${paint.cyan(path)}, which lists all the steps:`,
    steps.length > 0 && indent(shape, 2),
    indent(blanks, 2),
  );
}

function testView(path: string, { functionName }: Lead, isSecond: boolean): string {
  const check = `expect(${functionName ? `${functionName}(…)` : '…'}).toEqual(…);`;
  if (isSecond) return `Or as a Jest test in ${paint.cyan(path)}`;
  return lines(
    `As a Jest test in ${paint.cyan(path)}:`,
    indent(`test('what it shows', () => {\n  ${check}\n});`, 2),
  );
}

function earlierView({ source, number }: Exercise, { result }: Move & { kind: 'red' }): string {
  const [{ problem }] = failuresOf(result);
  const file = problem.trace.at(0)?.file ?? source;
  if (problem.kind !== 'todo' || file === source) return '';
  return `It needs an earlier exercise. To fill those in: ${kata(`catch-up ${Number(number)}`)}`;
}

function label(word: string, text: string): string {
  return `${paint.dim(word.padEnd(6))} ${indent(wrap(text, 70), 7).trimStart()}`;
}
