import { join } from 'node:path';
import { Exercise } from '../course/course';
import { modelAnswer } from '../course/state';
import { failuresOf, isRed, Result } from '../course/verdict';
import { readIfThere } from '../files';
import { withSandbox } from '../specs/sandbox';

export interface Gaps {
  /** The exercises that need the model answer. */
  readonly gaps: Exercise[];
  /** Those that it does not turn green: the fault is in a spec, or in code that they call. */
  readonly stillRed: Exercise[];
}

/** Finds the exercises that fail on their own account: each is tried with the gaps before it filled. */
export function findGaps(
  root: string,
  exercises: readonly Exercise[],
  onStart: (exercise: Exercise) => void,
): Promise<Gaps> {
  return withSandbox(root, async (sandbox) => {
    const runner = sandbox.runner();
    const found: Gaps = { gaps: [], stillRed: [] };
    for (const exercise of exercises) {
      onStart(exercise);
      const theirs = await runner.exercise(exercise);
      if (!isRed(theirs)) continue;
      sandbox.write(exercise.source, modelAnswer(root, exercise));
      const model = await runner.exercise(exercise);
      if (isRed(model)) found.stillRed.push(exercise);
      if (failuresIn(model) !== failuresIn(theirs)) found.gaps.push(exercise);
      else sandbox.write(exercise.source, readIfThere(join(root, exercise.source)) ?? '');
    }
    return found;
  });
}

function failuresIn(result: Result): string {
  return JSON.stringify(failuresOf(result).map(({ at, problem }) => [at, problem.kind]));
}
