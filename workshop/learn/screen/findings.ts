// Type errors, and things to tidy.

import { Finding, findingText } from '../../course/advice';
import { Course } from '../../course/course';
import { Verdict } from '../../course/verdict';
import { nameOf, resultFor } from './progress';
import { count, indent, lines, paint, wrap } from '../../shared/text';

const MOST_SHOWN = 3;

/** The type errors in all but the exercises that are still to be made green. */
export function inFinishedCode(
  { exercises }: Course,
  verdict: Verdict,
  errors: readonly Finding[],
): Finding[] {
  const unfinished = exercises.filter((one) => resultFor(one, verdict)?.status !== 'passed');
  return errors.filter(({ file }) => !unfinished.some(({ source }) => source === file));
}

/** `where` goes after the count, as in "2 type errors in this file". */
export function typeErrorsView(errors: readonly Finding[], where: string): string {
  if (errors.length === 0) return '';
  return lines(paint.yellow(`${count(errors.length, 'type error')}${where}:`), listed(errors));
}

/** Says of an exercise that is not on the screen that it only seems done. */
export function otherTypeErrorsView(
  course: Course,
  verdict: Verdict,
  errors: readonly Finding[],
  where: string,
): string {
  const green = course.exercises.filter(
    (exercise) =>
      resultFor(exercise, verdict)?.status === 'passed' &&
      errors.some(({ file }) => file === exercise.source),
  );
  return lines(
    green.length > 0 &&
      paint.yellow(`${green.map(nameOf).join(', ')}: the specs pass, but the types do not.`),
    typeErrorsView(errors, where),
  );
}

export function untidyView(findings: readonly Finding[]): string {
  if (findings.length === 0) return '';
  return lines(paint.bold('To tidy, says ESLint:'), listed(findings, 5));
}

function listed(findings: readonly Finding[], most = MOST_SHOWN): string {
  const shown = findings.slice(0, most).map((finding, index) => {
    const { explanation } = finding;
    const isNew = findings.findIndex((other) => other.explanation === explanation) === index;
    return lines(
      findingText(finding).slice(0, 300),
      explanation && isNew && indent(wrap(explanation, 74), 2),
    );
  });
  return indent(
    lines(...shown, findings.length > most && `… and ${findings.length - most} more`),
    2,
  );
}
