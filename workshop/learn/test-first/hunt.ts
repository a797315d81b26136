// Runs a participant's examples on the model answer, and then on each known mistake.

import { Exercise } from '../../course/course';
import { applyEdits, Mistake } from '../../course/mistakes';
import { Hunt, Mend, Score } from './standing';
import { Failure, failuresOf, incomplete, Result } from '../../course/verdict';
import { RunTrial } from '../../specs/trial';
import { inPlaceOf } from '../advice/culprit';
import { Source } from '../advice/source';
import { examplesOf, Read } from './examples';

export interface Target {
  readonly exercise: Exercise;
  readonly answer: string;
  readonly mistakes: readonly Mistake[];
}

/** `read` gives the participant's files. */
export async function hunt(
  trial: RunTrial,
  { exercise, answer, mistakes }: Target,
  read: Read,
  signal?: AbortSignal,
): Promise<Hunt> {
  const specs = examplesOf(exercise, read);
  if (specs.kind === 'unreadable') return specs;
  const { features, tests } = specs;
  const written = [...features, ...tests].map((path) => [path, read(path)]);
  // A test may be of a helper that only their own code exports.
  const theirs = new Source(exercise.source, (tests.length > 0 && read(exercise.source)) || '');
  const on = (code: string): Promise<Result> => {
    const files = Object.fromEntries([...written, ...inPlaceOf(theirs, code)]);
    return trial({ base: 'solved', files, specs: { features, tests }, signal });
  };
  const onModel = await on(answer);
  const [failures, examples] = [failuresOf(onModel), countIn(onModel)];
  const broken = brokenIn(onModel);
  if (broken) return broken;
  if (failures.length > 0)
    return { kind: 'wrong', failure: failures[0], wrong: failures.length, examples };

  const score: Score = { kind: 'score', examples, caught: [], survivors: [] };
  for (const mistake of mistakes) {
    const by = failuresOf(await on(applyEdits(answer, mistake.edits)));
    if (by.length > 0) score.caught.push({ mistake, by });
    else score.survivors.push(mistake);
  }
  return score;
}

export function countIn({ scenarios, tests }: Result): number {
  return scenarios.total + tests.total;
}

/** The first example that never got as far as judging the code, in a run in which `src/` loads. */
export function brokenIn(result: Result, isSourceSound = true): Mend | undefined {
  const message = 'This test reaches no expect(…), so it checks nothing.';
  const hollow = (result.tests.hollow ?? []).map((spec) => ({
    ...spec,
    problem: incomplete(message),
    output: '',
  }));
  const failure = [...failuresOf(result), ...hollow].find(
    (one) => one.problem.kind === 'incomplete' || (isSourceSound && cannotRun(one)),
  );
  return failure && { kind: 'cannot-run', failure };
}

function cannotRun({ problem, at, steps, failedStep }: Failure): boolean {
  const isLoading = steps ? failedStep === undefined : at.line === undefined;
  return (
    (isLoading && problem.kind !== 'stopped') ||
    ['syntax', 'export'].includes(problem.kind) ||
    problem.errorName === 'ReferenceError'
  );
}
