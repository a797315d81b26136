// Runs the course's specs against a submission's code.

import { Texts } from '../../branches/migration/work';
import { Course, earlierInTrack, Exercise } from '../../course/course';
import { specsOf } from '../../course/specs';
import { failuresOf, isRed, Result, resultOf, Run } from '../../course/verdict';
import { inPlaceOf } from '../../learn/advice/culprit';
import { Source } from '../../learn/advice/source';
import { Files, projectFiles } from '../../specs/snapshot';
import { Trials } from '../../specs/trial';
import { Grade, specsIn } from './grades';
import { Reference } from './reference';

/**
 * First with all their own code. Then each red exercise of the route is tried by itself, in the
 * order of the course, so that no child has seen the answer to an exercise that it is yet to mark.
 */
export async function tryCode(
  reference: Reference,
  trials: Trials,
  code: Texts,
  route: readonly Exercise[],
): Promise<Pick<Grade, 'results' | 'helped'>> {
  const { exercises } = reference.course;
  const files = inPlaceOfAnswers(reference.course, code);
  const results: Result[] = [];
  for (const exercise of exercises) {
    // The model answer need run only once, for everyone who was given it.
    if (code.get(exercise.source) === reference.read(exercise.source))
      await reference.resultOf(exercise);
    const result = route.includes(exercise)
      ? runWhole(trials, exercise, files)
      : trials.trial({ base: 'mine', files, specs: exercise });
    results.push(await result);
  }
  const helped: string[] = [];
  for (const [index, exercise] of exercises.entries()) {
    if (!route.includes(exercise) || !isRed(results[index])) continue;
    const text = code.get(exercise.source)?.replaceAll('\r\n', '\n');
    const isBegun = text !== undefined && text !== (await reference.starterOf(exercise));
    if (isBegun) {
      const alone = { ...files, ...(await standIns(reference, exercise, code)) };
      const second = await runWhole(trials, exercise, alone);
      if (specsIn(second).passed > specsIn(results[index]).passed) {
        results[index] = second;
        helped.push(exercise.id);
      }
    }
    results[index] = outOf(results[index], await reference.resultOf(exercise), isBegun);
  }
  return { results, helped };
}

/** An exercise's file that the submission lacks is missing, and not the model answer. */
export function inPlaceOfAnswers({ exercises }: Course, texts: Texts): Files {
  return Object.fromEntries([...exercises.map(({ source }) => [source, null]), ...texts]);
}

/** The model answer for each exercise that this one may use, and a starter for every other. */
async function standIns(reference: Reference, marked: Exercise, code: Texts): Promise<Files> {
  const earlier = earlierInTrack(reference.course, marked);
  const files: [string, string][] = [];
  for (const other of reference.course.exercises.filter((other) => other !== marked)) {
    const { source } = other;
    if (earlier.includes(other))
      files.push(...inPlaceOf(new Source(source, code.get(source) ?? ''), reference.read(source)));
    else files.push([source, await reference.starterOf(other)]);
  }
  return Object.fromEntries(files);
}

/** For partial credit, Jest runs too after a failed scenario, unless the code hangs or is not begun. */
async function runWhole(
  { root, trial }: Trials,
  exercise: Exercise,
  files: Files,
): Promise<Result> {
  const result = await trial({ base: 'mine', files, specs: exercise });
  const { scenarios, status } = result;
  const hasHung = failuresOf(result).some(({ problem }) => problem.kind === 'stopped');
  if (scenarios.failures.length === 0 || hasHung || (status === 'todo' && scenarios.passed === 0))
    return result;
  const specs = { tests: specsOf(exercise, projectFiles(root)).tests };
  const { tests } = await trial({ base: 'mine', files, specs });
  return resultOf(exercise.id, scenarios, tests);
}

/** A run that is cut short does not know how many specs there are. A starter earns none, though an earlier exercise may pass some. */
function outOf(result: Result, model: Result, isBegun: boolean): Result {
  const run = (theirs: Run, { total }: Run): Run => ({
    ...theirs,
    passed: isBegun ? theirs.passed : 0,
    total,
  });
  if (!isRed(result) || isRed(model)) return result;
  return {
    ...result,
    scenarios: run(result.scenarios, model.scenarios),
    tests: run(result.tests, model.tests),
  };
}
