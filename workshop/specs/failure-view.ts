import { Failure, Problem, SourcePlace, Status, Step } from '../course/verdict';
import { clip, indent, lines, paint, paragraphs, wrap } from '../shared/text';

export const MARKS: Record<Status, string> = {
  passed: paint.green('✓'),
  todo: paint.yellow('○'),
  failed: paint.red('✗'),
  'not-run': paint.dim('·'),
};

/** How many lines of a grid to show. Steps that are shown `as-typed` are whole, and can be copied. */
export type GridLines = number | 'as-typed';

/**
 * One failed scenario or test: as it is written, what went wrong, and where. Each doc string or
 * table is cut to `gridLines`.
 */
export function failureView(
  failure: Failure,
  nudges: readonly string[] = [],
  gridLines: GridLines = 11,
): string {
  const { title, at, problem, output } = failure;
  const isTodo = problem.kind === 'todo';
  const heading = `${MARKS[isTodo ? 'todo' : 'failed']} ${paint.bold(title)}`;
  const place = paint.dim(placeText(at));
  const fits = title.length + placeText(at).length <= 74;
  return paragraphs(
    lines(
      fits ? `${heading}    ${place}` : `${heading}\n  ${place}`,
      indent(stepsOf(failure, gridLines), 2),
    ),
    indent(isTodo ? paint.yellow(`${problem.message}.`) : problemView(problem), 4),
    output.trim() && indent(lines('Your code printed:', indent(clip(output.trimEnd(), 12), 2)), 2),
    ...nudges.map(nudgeView),
  );
}

/** A line that is indented is code, and is left whole to be copied. */
export function nudgeView(nudge: string): string {
  const rows = nudge.trimEnd().split('\n');
  return indent(rows.map((row) => (row.startsWith(' ') ? row : wrap(row))).join('\n'), 2);
}

export function problemView({ kind, message, trace }: Problem): string {
  const frames = trace.map(
    (frame) => `at ${frame.name ? `${frame.name} (${placeText(frame)})` : placeText(frame)}`,
  );
  return lines(
    clip(kind === 'input' ? `InputError: ${message}` : message, 45),
    kind !== 'export' && frames.length > 0 && paint.dim(frames.join('\n')),
  );
}

/** In the form that editors and terminals open at a click. */
export function placeText({ file, line, column }: SourcePlace): string {
  return [file, line, line && column].filter(Boolean).join(':');
}

/** The lines of a step as a feature has them. */
export function asTyped({ text, argument, isDocString }: Step): string[] {
  const below = isDocString ? ['"""', ...argument, '"""'] : argument;
  return [text, ...below.map((line) => indent(line, 2))];
}

function stepsOf({ steps = [], failedStep, problem }: Failure, gridLines: GridLines): string {
  if (gridLines === 'as-typed') return indent(steps.flatMap(asTyped).join('\n'), 2);
  const drawn = steps.map(({ text, argument }, index) => {
    // A comparison of grids repeats the expected one. Unwritten code needs to see what comes next.
    const isRepeated = index === failedStep && problem.isDrawn;
    const isReached = failedStep === undefined || index <= failedStep || problem.kind === 'todo';
    const shown = argument.length > 0 && !isRepeated && isReached;
    return lines(
      index === failedStep ? `> ${paint.bold(text)}` : `  ${text}`,
      shown && indent(clip(argument.join('\n'), gridLines), 4),
    );
  });
  return drawn.join('\n');
}
