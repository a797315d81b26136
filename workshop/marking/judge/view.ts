import { Failed, hasFailed, hasPassed, replyText, Tried } from './judgement';
import { MARKS } from '../../specs/failure-view';
import { count, indent, lines, paint, paragraphs, stripControls } from '../../shared/text';

const MOST_PUZZLE_LINES = 60;
const MOST_PRINTED_LINES = 8;
const WIDEST = 160;

export interface Evidence {
  readonly failure: Failed;
  readonly picture?: string;
  readonly path: string;
  /** The command that runs the program on it. */
  readonly again: string;
}

export function judgementView(all: readonly Tried[], evidence?: Evidence): string {
  const [real, beyond] = [false, true].map((is) => all.filter(({ isBeyond }) => isBeyond === is));
  const notRun = all.filter(({ attempt }) => !attempt).length;
  return paragraphs(
    rulesView('What every real Advent of Code input needs', real),
    rulesView('What only the full specification needs', beyond),
    evidence && failureView(evidence),
    lines(
      conclusion(real, beyond),
      `${all.filter(hasPassed).length} passed, ${all.filter(hasFailed).length} failed` +
        (notRun > 0 ? `, ${notRun} not run` : ''),
    ),
  );
}

function rulesView(heading: string, all: readonly Tried[]): string {
  if (!all.some(({ attempt }) => attempt)) return '';
  const rows = [...new Set(all.map(({ rule }) => rule))].flatMap((rule) => {
    const under = all.filter((tried) => tried.rule === rule);
    if (!under.some(({ attempt }) => attempt)) return [];
    const mark = under.every(hasPassed) ? MARKS.passed : MARKS.failed;
    return `  ${mark} ${score(under).padStart(5)}  ${stripControls(rule)}`;
  });
  return lines(paint.bold(`${heading}: ${score(all)}`), ...rows);
}

function score(all: readonly Tried[]): string {
  return `${all.filter(hasPassed).length}/${all.length}`;
}

function failureView({ failure, picture, path, again }: Evidence): string {
  const { name, text, expected, attempt, isBeyond } = failure;
  const rows = text.replace(/\n$/, '').split('\n');
  const written =
    rows.length > MOST_PUZZLE_LINES ? `It has ${count(rows.length, 'line')}.` : rows.join('\n');
  const printed = (heading: string, output: string): string | false =>
    output.trim() !== '' && lines(heading, indent(lastLines(output), 2));
  const details = paragraphs(
    picture ?? stripControls(written || 'It is an empty text.'),
    lines(
      `expected  ${replyText(expected)}${expected === 'refusal' ? ' (any exit status but 0)' : ''}`,
      `got       ${attempt.got.slice(0, WIDEST)}`,
    ),
    printed('The end of its output:', attempt.stdout),
    printed('The end of its errors:', withoutFrames(attempt.stderr)),
    attempt.wasStopped &&
      'Is there an endless loop? If the program is only slow, raise KATA_TIME_LIMIT.',
  );
  return paragraphs(
    lines(
      `The smallest puzzle that failed${isBeyond ? '' : ', of those that real inputs need'}:`,
      `${MARKS.failed} ${paint.bold(stripControls(name))}`,
    ),
    indent(details, 4),
    stripControls(lines(`It is saved as ${path}`, `To run it again: ${again}`)),
  );
}

/** Node and Java print the message first, and then a long trace, of which the top frame says most. */
function withoutFrames(errors: string): string {
  return errors.replace(/(^\s+at .*\n)(\s+at .*\n)+/gm, '$1').replace(/^Node\.js v.*/m, '');
}

function lastLines(output: string): string {
  const all = stripControls(output).split('\n');
  const said = all.filter((line) => line.trim() !== '').slice(-MOST_PRINTED_LINES);
  return said.map((line) => line.slice(0, WIDEST)).join('\n');
}

function conclusion(real: readonly Tried[], beyond: readonly Tried[]): string {
  const all = [...real, ...beyond];
  if (all.every(hasPassed)) return `${MARKS.passed} The program passed every puzzle.`;
  if (real.every(hasPassed)) return 'The program passed all that a real input needs.';
  return 'What only the full specification needs is tried once all of these pass.';
}
