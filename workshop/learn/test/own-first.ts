// A failing spec that the participant wrote is the one that they are thinking of, so it comes first.

import { Course } from '../../course/course';
import { specsOf } from '../../course/specs';
import { currentOf, failuresOf, isRed, Result, resultOf, Run, Verdict } from '../../course/verdict';
import { Plan, runCourse } from '../../specs/run-course';
import { Snapshot } from '../../specs/snapshot';
import { SpecRunner } from '../../specs/spec-runner';
import { isWrittenBy } from '../advice/case';
import { Work } from '../advice/work';
import { hasTests } from '../test-first/examples';

/** As `runCourse`, but their own tests run even after a failed scenario, and their failures are marked. */
export async function runOwnFirst(
  runner: SpecRunner,
  course: Course,
  plan: Plan,
): Promise<Verdict> {
  const { snapshot = new Snapshot(runner.root) } = plan;
  const verdict = await runCourse(runner, course, { ...plan, snapshot });
  const [work, current] = [new Work(runner.root, course), currentOf(verdict)];
  const exercise = course.exercises.find(({ id }) => id === current?.id);
  if (!current || !exercise) return verdict;

  const marked = (run: Run): Run => ({
    ...run,
    failures: run.failures.map((failure) => {
      const { kind, trace } = failure.problem;
      // One that waits for another exercise would hide this one until then.
      const waits = kind === 'todo' && trace.at(0)?.file !== exercise.source;
      return { ...failure, isOwn: !waits && isWrittenBy(work, failure) };
    }),
  });
  const tests = specsOf(exercise, snapshot.paths).tests.filter(
    (path) => work.isTheirs(path) && hasTests(work.read(path)),
  );
  const isSound = failuresOf(current).every(
    ({ problem }) => !['stopped', 'syntax'].includes(problem.kind),
  );
  const theirs =
    current.scenarios.failures.length > 0 && isSound
      ? (await runner.specs(current.id, { features: [], tests }, snapshot)).tests
      : current.tests;
  const first = ({ id, scenarios }: Result, tests: Run): Result =>
    resultOf(id, marked(scenarios), marked(tests));
  return {
    ...verdict,
    exercises: verdict.exercises.map((one) => (one === current ? first(one, theirs) : one)),
    others: isRed(verdict.others) ? first(verdict.others, verdict.others.tests) : verdict.others,
  };
}
