// What to tell a participant about a failure, beyond the failure itself.

import { join } from 'node:path';
import { readIfThere } from '../../files';
import { Advice } from '../../course/advice';
import { Course, Exercise } from '../../course/course';
import { mistakesOf } from '../../course/mistakes';
import { Failure, failuresOf, headlineOf, SourcePlace, Verdict } from '../../course/verdict';

export function adviceOn(root: string, course: Course, verdict: Verdict): Advice {
  const result = headlineOf(verdict);
  if (!result) return { nudges: [] };
  const [failure] = failuresOf(result);
  const exercise = course.exercises.find(({ id }) => id === result.id);
  return {
    edit: placeToEdit(root, failure, exercise),
    nudges: exercise ? nudgesFor(root, failure, exercise) : [],
  };
}

function nudgesFor(root: string, { problem, scenario }: Failure, exercise: Exercise): string[] {
  // A TypeError is a slip of another kind than any known mistake.
  const isWrongCode =
    ['wrong', 'input', 'error'].includes(problem.kind) &&
    !['TypeError', 'ReferenceError'].includes(problem.errorName ?? '');
  if (!isWrongCode) return [];
  return mistakesOf(root, exercise)
    .filter((mistake) => mistake.scenario === scenario)
    .map(({ nudge }) => nudge)
    .slice(0, 2);
}

function placeToEdit(
  root: string,
  { problem, used = [], at }: Failure,
  exercise?: Exercise,
): SourcePlace | undefined {
  if (problem.kind === 'incomplete') return at;
  const isOwn = ({ file }: SourcePlace): boolean => file === exercise?.source;
  // Code that does not load, or is not written, is at fault wherever it is. Anything else may be
  // its caller's doing.
  const isAtFault = ['todo', 'syntax', 'export'].includes(problem.kind) || !exercise;
  const frame = (!isAtFault && problem.trace.find(isOwn)) || problem.trace.at(0);
  if (frame) return { file: frame.file, line: frame.line };
  const use = used.find(isOwn) ?? used.at(0);
  if (use) return { file: use.file, line: lineOf(root, use) };
  // When a test of the participant's own fails, either side may be at fault.
  return at.file === exercise?.spec ? { file: exercise.source } : undefined;
}

function lineOf(root: string, { file, name }: SourcePlace): number | undefined {
  const declaration = new RegExp(`\\b(function|const) ${name}\\b`);
  const source = (readIfThere(join(root, file)) ?? '').split('\n');
  return source.findIndex((text) => declaration.test(text)) + 1 || undefined;
}
