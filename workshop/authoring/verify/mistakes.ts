// The proofs for an exercise's known mistakes.

import { stringify } from 'yaml';
import { Exercise } from '../../course/course';
import { applyEdits, isCatcher, Mistake, mistakesOf } from '../../course/mistakes';
import { selectionOf, specsOf } from '../../course/specs';
import { symptomOf } from '../../course/symptom';
import { Failure, failuresOf } from '../../course/verdict';
import { Snapshot } from '../../specs/snapshot';
import { Faults } from './trial';
import { Workbench } from './workbench';

export async function* mistakeFaults(bench: Workbench, exercise: Exercise): Faults {
  const mistakes = mistakesOf(bench.root, exercise);
  if (mistakes.length < 2) yield `${exercise.folder}/mistakes.yaml needs at least two mistakes`;
  const { features, tests } = specsOf(exercise, new Snapshot(bench.sandbox.root).paths);
  let hasJestCaughtOne = mistakes.some(({ test }) => test !== undefined);
  for (const mistake of mistakes) {
    const typeError = await bench.put(
      exercise,
      applyEdits(bench.answerOf(exercise), mistake.edits),
    );
    if (typeError) yield `the mistake "${mistake.name}" does not compile: ${typeError}`;
    const files = { features, tests: hasJestCaughtOne && !mistake.test ? [] : tests };
    const result = await bench.runner.specs(exercise.id, files, undefined, selectionOf(exercise));
    hasJestCaughtOne ||= result.tests.failures.length > 0;
    const fault = catchFault(mistake, failuresOf(result)) ?? twinFault(mistake, mistakes);
    if (fault) yield `the mistake "${mistake.name}" ${fault}`;
  }
  if (!hasJestCaughtOne) yield `${exercise.spec} is hollow: it catches none of the mistakes`;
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

function yaml(keys: object): string {
  return stringify(keys, { lineWidth: 0, singleQuote: true }).trimEnd();
}
