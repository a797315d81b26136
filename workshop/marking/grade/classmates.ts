// Finds the submissions that have the same code for an exercise.

import { Grade, Twin } from './grades';
import { isWithin } from './likeness';

export function withClassmates(grades: readonly Grade[]): Grade[] {
  return grades.map((grade) => ({
    ...grade,
    classmates: grades.filter((other) => other !== grade).flatMap((other) => twinOf(grade, other)),
  }));
}

function twinOf({ written: ours }: Grade, { name, written: theirs }: Grade): Twin[] {
  if (!ours || !theirs) return [];
  const exercises = [...ours.exercises]
    .filter(([id, shape]) => {
      const other = theirs.exercises.get(id);
      return other && (isWithin(shape, theirs.whole) || isWithin(other, ours.whole));
    })
    .map(([id]) => id);
  return exercises.length > 0 ? [{ name, exercises }] : [];
}
