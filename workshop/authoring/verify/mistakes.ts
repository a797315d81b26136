// The proofs for an exercise's known mistakes.

import { stringify } from 'yaml';
import { Advice } from '../../course/advice';
import { Exercise } from '../../course/course';
import { applyEdits, isCatcher, Mistake, mistakesOf } from '../../course/mistakes';
import { symptomOf } from '../../course/symptom';
import { Failure, failuresOf, isRed } from '../../course/verdict';
import { adviceOn } from '../../learn/advice/advice';
import { caseOf } from '../../learn/advice/case';
import { Work } from '../../learn/advice/work';
import { Files } from '../../specs/snapshot';
import { Faults, Workbench } from './workbench';

export async function* mistakeFaults(bench: Workbench, exercise: Exercise, blanks: Files): Faults {
  const { source, folder, spec } = exercise;
  const mistakes = mistakesOf(bench.root, exercise);
  if (mistakes.length < 2) yield `${folder}/mistakes.yaml needs at least two mistakes`;
  const versions = mistakes.map(({ edits }) => applyEdits(bench.answerOf(exercise), edits));
  const typeErrors = await bench.typeErrorsIn(source, versions, blanks);
  const variants = versions.map((code) => ({ ...blanks, [source]: code }));
  for (const [n, mistake] of mistakes.entries()) {
    if (typeErrors[n]) yield `the mistake "${mistake.name}" does not compile: ${typeErrors[n]}`;
    const result = await bench.run(variants[n], exercise);
    const adviceIn = (sandbox: string): Advice =>
      adviceOn(caseOf(new WorkOnBench(sandbox, bench), result));
    const fault =
      catchFault(mistake, failuresOf(result)) ??
      twinFault(mistake, mistakes) ??
      adviceFault(mistake, exercise, await bench.inFolder(variants[n], adviceIn));
    if (fault) yield `the mistake "${mistake.name}" ${fault}`;
  }
  if (!mistakes.some(({ test }) => test) && !(await jestCatchesAny(bench, exercise, variants)))
    yield `${spec} and the checks catch none of the mistakes`;
}

/** The checks are slow, so they run only if the unit tests catch nothing. */
async function jestCatchesAny(
  bench: Workbench,
  exercise: Exercise,
  variants: readonly Files[],
): Promise<boolean> {
  for (const test of bench.suiteOf(exercise).tests) {
    for (const files of variants) if (isRed(await bench.run(files, { tests: [test] }))) return true;
  }
  return false;
}

function catchFault(mistake: Mistake, failures: readonly Failure[]): string | undefined {
  const named = mistake.scenario ?? mistake.test;
  const [first] = failures;
  const symptom = first && symptomOf(first);
  if (!symptom) return `is not caught by "${named}", or by any other spec`;
  if (!isCatcher(mistake, first)) {
    const key = first.scenario === undefined ? { test: first.title } : { scenario: first.scenario };
    return `is not caught first by "${named}". A participant would see:\n${yaml({ ...key, symptom })}`;
  }
  return symptom === mistake.symptom ? undefined : `needs this line:\n${yaml({ symptom })}`;
}

/** The tool cannot tell two mistakes apart if they show the same thing in the same spec. */
function twinFault(mistake: Mistake, all: readonly Mistake[]): string | undefined {
  const keys = ['scenario', 'test', 'symptom'] as const;
  const twin = all.find((other) => keys.every((key) => other[key] === mistake[key]));
  if (!twin || twin.nudge === mistake.nudge) return undefined;
  return `has the symptom of "${twin.name}", so the two need one nudge that is true of both`;
}

function adviceFault({ nudge }: Mistake, { source }: Exercise, advice: Advice): string | undefined {
  if (advice.edit?.file !== source)
    return `would send a participant to ${advice.edit?.file ?? 'no file'}, and not to ${source}`;
  if (advice.nudges.includes(nudge)) return undefined;
  const [slip] = advice.nudges;
  return `never gets its nudge: ${slip ? `a general rule says "${slip}"` : 'its function looks like a constant, or half written'}`;
}

/** The sandbox as a participant's work: whatever differs from the course is theirs. */
class WorkOnBench extends Work {
  constructor(
    folder: string,
    private readonly bench: Workbench,
  ) {
    super(folder, bench.course);
  }

  override mistakesOf(exercise: Exercise): Mistake[] {
    return mistakesOf(this.bench.root, exercise);
  }

  override isTheirs(path: string): boolean {
    const exercise = this.exerciseAt(path);
    return exercise !== undefined && this.read(path) !== this.bench.answerOf(exercise);
  }
}

function yaml(keys: object): string {
  return stringify(keys, { lineWidth: 0, singleQuote: true }).trimEnd();
}
