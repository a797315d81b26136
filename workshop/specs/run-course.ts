import { rememberedRoute, runningOrder } from '../branches/work/route';
import { Course, Exercise } from '../course/course';
import { otherSpecs } from '../course/specs';
import { isRed, notRun, Result, Verdict } from '../course/verdict';
import { Snapshot } from './snapshot';
import { SpecRunner } from './spec-runner';

export interface Plan {
  /** The exercises to run; by default, the whole course. */
  readonly exercises?: readonly Exercise[];
  /** Goes on past a red exercise. */
  readonly all?: boolean;
  /** Leaves out the specs that belong to no exercise. */
  readonly exercisesOnly?: boolean;
  /** The files, if they have just been read. */
  readonly snapshot?: Snapshot;
  /** Once aborted, no further specs are started. */
  readonly signal?: AbortSignal;
  readonly onStart?: (exercise: Exercise) => void;
}

export function onlyPlan(exercise: Exercise): Plan {
  return { exercises: [exercise], exercisesOnly: true };
}

const OTHERS = 'others';

/** Runs exercises in order, up to the first that is not green. */
export async function runCourse(
  runner: SpecRunner,
  course: Course,
  plan: Plan = {},
): Promise<Verdict> {
  const { snapshot = new Snapshot(runner.root) } = plan;
  const results = new Map<string, Result>();
  const exercises = plan.exercises ?? runningOrder(runner.root, course);
  for (const [index, exercise] of exercises.entries()) {
    plan.signal?.throwIfAborted();
    plan.onStart?.(exercise);
    const result = await runner.exercise(exercise, snapshot, exercises.at(index + 1));
    results.set(exercise.id, result);
    if (isRed(result) && !plan.all) break;
  }
  return {
    exercises: course.exercises.map(({ id }) => results.get(id) ?? notRun(id)),
    route: rememberedRoute(runner.root, course),
    others: plan.exercisesOnly
      ? notRun(OTHERS)
      : await runner.specs(OTHERS, otherSpecs(course, snapshot.paths), snapshot),
  };
}
