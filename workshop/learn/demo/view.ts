import { structuredPatch } from 'diff';
import { Exercise } from '../../course/course';
import type { Frame } from '../../course/frames';
import { failuresOf, Result } from '../../course/verdict';
import { headingOf } from '../../course/walkthrough';
import { failureView, MARKS } from '../../specs/failure-view';
import { nameOf } from '../screen/progress';
import { prose } from '../../shared/prose';
import { count, kata, lines, paint, paragraphs, stripControls } from '../../shared/text';

interface ShownBeat {
  readonly exercise: Exercise;
  readonly frame: Frame;
  readonly before: Pick<Frame, 'source' | 'feature'>;
  readonly number: number;
  readonly of: number;
  readonly result: Result;
}

/** A red may let in several scenarios that pass already. The one that fails is the last. */
const MOST_FEATURE_LINES = 12;

export function beatView({ exercise, frame, before, number, of, result }: ShownBeat): string {
  const isRed = frame.colour === 'Red';
  const [path, diff] = isRed
    ? [exercise.feature, lastOf(diffOf(before.feature, frame.feature), MOST_FEATURE_LINES)]
    : [exercise.source, diffOf(before.source, frame.source)];
  return paragraphs(
    lines(
      paint.dim(`${nameOf(exercise)}, beat ${number} of ${of}`),
      paint.bold((isRed ? paint.red : paint.green)(stripControls(headingOf(frame)))),
    ),
    prose(frame.why),
    diff.length > 0 && [paint.cyan(path), ...diff].join('\n'),
    verdictView(result),
    paint.dim(
      number < of
        ? `Next: ${kata('demo next')}`
        : `That is the model answer. To finish: ${kata('demo end')}`,
    ),
  );
}

function verdictView(result: Result): string {
  const [failure] = failuresOf(result);
  if (failure) return lines(paint.bold(paint.red('The verdict is red:')), failureView(failure));
  const { scenarios, tests } = result;
  const also = tests.passed > 0 ? ` and ${count(tests.passed, 'Jest test')}` : '';
  const passed = `${count(scenarios.passed, 'scenario')}${also} passed.`;
  return `${MARKS.passed} ${paint.bold(paint.green('The verdict is green:'))} ${passed}`;
}

function diffOf(before: string, after: string): string[] {
  const { hunks } = structuredPatch('', '', before, after, '', '', { context: 2 });
  const coloured = (line: string): string => {
    const text = stripControls(`${line[0]} ${line.slice(1)}`.trimEnd());
    return line[0] === '+' ? paint.green(text) : line[0] === '-' ? paint.red(text) : text;
  };
  return hunks.flatMap((hunk, index) => [
    ...(index > 0 ? ['  …'] : []),
    ...hunk.lines.map(coloured),
  ]);
}

function lastOf(all: readonly string[], most: number): readonly string[] {
  return all.length > most ? ['  …', ...all.slice(-most)] : all;
}
