// The proofs for one exercise. Each yields what is wrong, so no news is good news.

import { acceptanceFeatures, earlierInTrack, Exercise } from '../../course/course';
import { Failure, failuresOf } from '../../course/verdict';
import { filesUnder, readIfThere } from '../../shared/files';
import { Files } from '../../specs/snapshot';
import { leaksIn } from '../../marking/assignment/leaks';
import { mistakeFaults } from './mistakes';
import { lessonCodeFaults } from './lesson-code';
import { leftToWrite, lessonFaults, missingFiles } from './pages';
import { describe, Faults } from './proof';
import { whenFaults } from './whens';
import { Workbench } from './workbench';

export async function* exerciseFaults(bench: Workbench, exercise: Exercise): Faults {
  const missing = missingFiles(bench.root, exercise);
  yield* missing;
  const { feature, source, spec, checks, lesson, hints, folder } = exercise;
  const unwritten = leftToWrite(bench.root, [feature, source, spec, checks]);
  yield* unwritten;
  yield* leftToWrite(bench.root, [lesson, hints, `${folder}/mistakes.yaml`]);
  if (missing.length > 0 || unwritten.length > 0) return;
  yield* lessonFaults(bench.root, exercise);
  const blanks = await bench.blanksAround(exercise);
  yield* starterFaults(bench, exercise, blanks);
  yield* answerFaults(bench, exercise, blanks);
  yield* mistakeFaults(bench, exercise, blanks);
  yield* alternativeFaults(bench, exercise);
  yield* lessonCodeFaults(bench, exercise);
}

async function* starterFaults(bench: Workbench, exercise: Exercise, blanks: Files): Faults {
  const starter = await bench.starterOf(exercise);
  const files = { ...blanks, [exercise.source]: starter };
  const [typeError] = await bench.typeErrors(files, exercise.source);
  if (typeError) yield `the starter does not compile: ${typeError}`;
  const messages = await bench.check(files, (checker) => checker.lint(exercise.source));
  for (const { message } of messages) yield `the starter does not lint: ${message}`;
  for (const leak of leaksIn(starter, bench.answerOf(exercise)))
    yield `the starter leaks the answer: ${leak}`;

  const result = await bench.run(files, exercise);
  for (const failure of failuresOf(result)) {
    if (failure.problem.kind !== 'todo')
      yield `on the starter, not "not written yet": ${describe(failure)}`;
  }
  // An acceptance example may pass already, if an earlier exercise refuses its puzzle.
  const { scenarios } = exercise.acceptance
    ? await bench.run(files, { features: [exercise.feature] })
    : result;
  if (scenarios.passed > 0)
    yield `${exercise.feature} is hollow: ${scenarios.passed} of its scenarios pass on the starter`;
  if (result.tests.passed > 0)
    yield `${result.tests.passed} of the tests and checks are hollow: they pass on the starter`;
}

async function* answerFaults(bench: Workbench, exercise: Exercise, blanks: Files): Faults {
  const result = await bench.exercise(blanks, exercise);
  const [failure] = failuresOf(result);
  if (failure)
    return yield `the model answer is red with the later exercises blank: ${describe(failure)}`;
  for (const { title, at } of result.tests.hollow ?? [])
    yield `${at.file}: "${title}" is hollow: no assertion ran`;
  const goals = exercise.acceptance ? acceptanceFeatures(exercise.track) : [];
  for (const feature of [exercise.feature, ...goals]) yield* whenFaults(bench, feature, blanks);
}

/** A different but right solution has to pass its own exercise, and serve every later one. */
async function* alternativeFaults(bench: Workbench, exercise: Exercise): Faults {
  const earlier = earlierInTrack(bench.course, exercise);
  const users = bench.course.exercises.filter(
    (other) => other.track === exercise.track && !earlier.includes(other),
  );
  for (const path of filesUnder(bench.root, `${exercise.folder}/alternatives`)) {
    const files = { [exercise.source]: readIfThere(bench.root, path) ?? '' };
    const [typeError] = await bench.typeErrors(files, exercise.source);
    if (typeError) yield `${path} does not compile: ${typeError}`;
    const failures: Failure[] = [];
    for (const user of users) failures.push(...failuresOf(await bench.exercise(files, user)));
    for (const failure of (await bench.unlessRedAnyway(failures)).slice(0, 3))
      yield `${path} is refused: ${describe(failure)}`;
  }
}
