// Where the participant is. It is computed each time, never stored.

import { Course, Exercise } from '../../course/course';
import { findExercise } from '../../course/names';
import { readState } from '../../course/state';
import { currentOf, Verdict } from '../../course/verdict';
import { ROOT } from '../../shared/files';
import { closing } from '../../guard/guard';
import { Refusal } from '../../shared/refusal';
import { ResultCache } from './result-cache';
import { Plan } from '../../specs/run-course';
import { runOwnFirst } from './own-first';
import { RunnerOptions, SpecRunner } from '../../specs/spec-runner';
import { showActivity } from '../../shared/print';

export async function verdictNow(
  course: Course,
  plan: Plan = {},
  options: RunnerOptions = { cache: new ResultCache(ROOT) },
): Promise<Verdict> {
  const onStart = ({ id }: Exercise): void => showActivity(`Running ${id}…`);
  return closing(new SpecRunner(ROOT, options), (runner) =>
    runOwnFirst(runner, course, { ...plan, onStart }),
  );
}

/** The exercise that `word` names or, without one, the current exercise. */
export async function chosenExercise(
  course: Course,
  word: string | undefined,
  command: string,
): Promise<Exercise> {
  if (word !== undefined) return findExercise(course, word);
  const byName = `name an exercise: npm run kata ${command} ${course.exercises[0].number}`;
  if (!readState(ROOT))
    throw new Refusal(`This is the finished course. Run "npm start" to begin, or ${byName}`);
  const current = currentOf(await verdictNow(course, { exercisesOnly: true }));
  if (!current) throw new Refusal(`Every exercise is green, so ${byName}`);
  return findExercise(course, current.id);
}
