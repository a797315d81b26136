import { Unfinished } from '../../branches/work/add-route';
import { earlierInTrack, Exercise, loadCourse } from '../../course/course';
import { starterIn } from '../../course/starter';
import { modelAnswer } from '../../course/state';
import { failuresOf, isRed, Result } from '../../course/verdict';
import { readIfThere } from '../../shared/files';
import { RunTrial, withTrials } from '../../specs/trial';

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
  return withTrials(root, {}, async ({ trial }) => {
    const run = withAnswers(root, trial);
    const found: Gaps = { gaps: [], stillRed: [] };
    for (const exercise of exercises) {
      onStart(exercise);
      const theirs = await run(exercise, found.gaps);
      if (!isRed(theirs)) continue;
      const model = await run(exercise, [...found.gaps, exercise]);
      if (isRed(model)) found.stillRed.push(exercise);
      if (failuresIn(model) !== failuresIn(theirs)) found.gaps.push(exercise);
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
  const course = loadCourse(root);
  return withTrials(root, {}, async ({ trial }) => {
    const run = withAnswers(root, trial);
    const isNeeded = async (exercise: Exercise, solved: readonly Exercise[]): Promise<boolean> => {
      for (const user of route) {
        if (!earlierInTrack(course, user).some(({ id }) => id === exercise.id)) continue;
        const theirs = await run(user, solved);
        if (!isRed(theirs)) continue;
        if (failuresIn(await run(user, [...solved, exercise])) !== failuresIn(theirs)) return true;
      }
      return false;
    };
    const [needed, later]: Exercise[][] = [[], []];
    for (const [index, exercise] of others.entries()) {
      onStart(exercise);
      const solved = [...route, ...needed, ...others.slice(index + 1)];
      const isStarter = readIfThere(root, exercise.source) === (await starterIn(root, exercise));
      if (!isStarter && !isRed(await run(exercise, solved))) continue;
      ((await isNeeded(exercise, solved)) ? needed : later).push(exercise);
    }
    return { needed, later };
  });
}

/** Runs an exercise on the participant's code, with model answers for those that are `solved`. */
function withAnswers(
  root: string,
  trial: RunTrial,
): (specs: Exercise, solved: readonly Exercise[]) => Promise<Result> {
  return (specs, solved) => {
    const answers = solved.map((exercise) => [exercise.source, modelAnswer(root, exercise)]);
    return trial({ base: 'mine', files: Object.fromEntries(answers), specs });
  };
}

function failuresIn(result: Result): string {
  return JSON.stringify(failuresOf(result).map(({ at, problem }) => [at, problem.kind]));
}
