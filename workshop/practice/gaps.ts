import { join } from 'node:path';
import { Unfinished } from '../branches/add-route';
import { earlierInTrack, Exercise, loadCourse } from '../course/course';
import { starterIn } from '../course/starter';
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

/** Tries a route's model answers on each of the `others` that is red, to see whether they need it. */
export function findUnfinished(
  root: string,
  route: readonly Exercise[],
  others: readonly Exercise[],
  onStart: (exercise: Exercise) => void,
): Promise<Unfinished> {
  return withSandbox(root, async (sandbox) => {
    const runner = sandbox.runner();
    const solve = (one: Exercise): void => sandbox.write(one.source, modelAnswer(root, one));
    const unsolve = ({ source }: Exercise): void =>
      sandbox.write(source, readIfThere(join(root, source)) ?? '');
    const isNeeded = async (exercise: Exercise): Promise<boolean> => {
      for (const user of route.filter((one) =>
        earlierInTrack(course, one).some(({ id }) => id === exercise.id),
      )) {
        const theirs = await runner.exercise(user);
        if (!isRed(theirs)) continue;
        solve(exercise);
        if (failuresIn(await runner.exercise(user)) !== failuresIn(theirs)) return true;
        unsolve(exercise);
      }
      return false;
    };
    const course = loadCourse(root);
    const [needed, later]: Exercise[][] = [[], []];
    [...route, ...others].forEach(solve);
    for (const exercise of others) {
      onStart(exercise);
      unsolve(exercise);
      const isStarter =
        readIfThere(join(root, exercise.source)) === (await starterIn(root, exercise));
      if (!isStarter && !isRed(await runner.exercise(exercise))) continue;
      ((await isNeeded(exercise)) ? needed : later).push(exercise);
    }
    return { needed, later };
  });
}

function failuresIn(result: Result): string {
  return JSON.stringify(failuresOf(result).map(({ at, problem }) => [at, problem.kind]));
}
