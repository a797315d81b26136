// The proofs for one exercise.

import { acceptanceFeatures, earlierInTrack, Exercise } from '../../course/course';
import { failuresOf } from '../../course/verdict';
import { leaksIn } from '../../marking/assignment/leaks';
import { filesUnder } from '../../shared/files';
import { Files } from '../../specs/snapshot';
import { lessonCodeFaults } from './lesson-code';
import { mistakeFaults } from './mistakes';
import { leftToWrite, lessonFaults, missingFiles } from './pages';
import { whenFaults } from './whens';
import { describe, Faults, Workbench } from './workbench';

export async function* exerciseFaults(bench: Workbench, exercise: Exercise): Faults {
  const { feature, source, spec, checks, lesson, hints, folder } = exercise;
  const unready = [
    ...missingFiles(bench.root, exercise),
    ...leftToWrite(bench.root, [feature, source, spec, checks]),
  ];
  yield* unready;
  yield* leftToWrite(bench.root, [lesson, hints, `${folder}/mistakes.yaml`]);
  if (unready.length > 0) return;
  yield* lessonFaults(bench.root, exercise);
  const blanks = await bench.blanksAround(exercise);
  yield* starterFaults(bench, exercise, blanks);
  yield* answerFaults(bench, exercise, blanks);
  yield* mistakeFaults(bench, exercise, blanks);
  yield* alternativeFaults(bench, exercise);
  yield* lessonCodeFaults(bench, exercise);
}

async function* starterFaults(bench: Workbench, exercise: Exercise, blanks: Files): Faults {
  const { source, feature, acceptance } = exercise;
  const starter = await bench.starterOf(exercise);
  const files = { ...blanks, [source]: starter };
  const [[typeError], messages] = await bench.check(files, (checker) =>
    Promise.all([checker.errors([source]), checker.lint(source)]),
  );
  if (typeError) yield `the starter does not compile: ${typeError}`;
  for (const { message } of messages) yield `the starter does not lint: ${message}`;
  for (const leak of leaksIn(starter, bench.answerOf(exercise)))
    yield `the starter leaks the answer: ${leak}`;

  const { scenarios } = await bench.run(files, exercise);
  const { tests } = await bench.run(files, { tests: bench.suiteOf(exercise).tests });
  for (const failure of failuresOf({ scenarios, tests })) {
    if (failure.problem.kind !== 'todo')
      yield `on the starter, not "not written yet": ${describe(failure)}`;
  }
  // An acceptance example may pass already, if an earlier exercise refuses its puzzle.
  const own = acceptance ? (await bench.run(files, { features: [feature] })).scenarios : scenarios;
  if (own.passed > 0)
    yield `${feature} is hollow: ${own.passed} of its scenarios pass on the starter`;
  if (tests.passed > 0)
    yield `${tests.passed} of the tests and checks are hollow: they pass on the starter`;
}

async function* answerFaults(bench: Workbench, exercise: Exercise, blanks: Files): Faults {
  const results = await bench.runApart(blanks, bench.suiteOf(exercise));
  const [failure] = results.flatMap(failuresOf);
  if (failure)
    return yield `the model answer is red with the later exercises blank: ${describe(failure)}`;
  for (const { title, at } of results.flatMap(({ tests }) => tests.hollow ?? []))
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
    const code = bench.read(path);
    const [typeError] = await bench.typeErrorsIn(exercise.source, [code]);
    if (typeError) yield `${path} does not compile: ${typeError}`;
    const suites = users.map((user) => bench.suiteOf(user));
    for (const failure of await bench.newFailures({ [exercise.source]: code }, suites))
      yield `${path} is refused: ${describe(failure)}`;
  }
}
