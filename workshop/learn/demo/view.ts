import { structuredPatch } from 'diff';
import { Exercise } from '../../course/course';
import type { Frame } from '../../course/frames';
import { failuresOf, Result } from '../../course/verdict';
import { headingOf } from '../../course/walkthrough';
import { failureView, MARKS } from '../../specs/failure-view';
import { nameOf } from '../screen/progress';
import { prose } from '../../shared/prose';
import { count, lines, paint, paragraphs } from '../../shared/text';

interface ShownBeat {
  readonly exercise: Exercise;
  readonly frame: Frame;
  /** The code at the beat before. */
  readonly before: string;
  readonly number: number;
  readonly of: number;
  readonly result: Result;
}

export interface BeatView {
  readonly title: string;
  readonly body: string;
}

/** A red shows its scenario in the verdict, and any other beat the change to the code. */
export function beatView({ exercise, frame, before, number, of, result }: ShownBeat): BeatView {
  const colour = frame.colour === 'Red' ? paint.red : paint.green;
  const diff = diffOf(before, frame.source);
  return {
    title: lines(
      paint.dim(`${nameOf(exercise)}, beat ${number} of ${of}`),
      paint.bold(colour(headingOf(frame))),
    ),
    body: paragraphs(
      prose(frame.why),
      diff.length > 0 && [paint.cyan(exercise.source), ...diff].join('\n'),
      verdictView(result),
      number === of && paint.dim('That is the model answer.'),
    ),
  };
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
    const text = `${line[0]} ${line.slice(1)}`.trimEnd();
    return line[0] === '+' ? paint.green(text) : line[0] === '-' ? paint.red(text) : text;
  };
  return hunks.flatMap((hunk, index) => [
    ...(index > 0 ? ['  …'] : []),
    ...hunk.lines.map(coloured),
  ]);
}
