import { closing, Guard } from '../guard/guard';
import { specLimits } from '../guard/limits';
import { Refusal } from '../shared/refusal';
import { Results } from './feature';
import { SCENARIOS } from '../specs/jobs';
import { RunLog } from '../specs/run-log';

/** Runs each feature with Cucumber. A hang ends its own feature, and the others still run. */
export function scenarioResults(
  root: string,
  features: readonly string[],
  onStart: (feature: string) => void,
): Promise<Map<string, Results>> {
  return closing(new Guard(root), async (guard) => {
    const all = new Map<string, Results>();
    for (const feature of features) {
      onStart(feature);
      all.set(feature, await resultsOf(guard, feature));
    }
    return all;
  });
}

async function resultsOf(guard: Guard, feature: string): Promise<Results> {
  const log = new RunLog();
  const input = { files: [feature], given: [feature] };
  const { problem } = await guard.run(SCENARIOS, input, specLimits(), log);
  const ended = log.ended(problem);
  if (problem && ended.length === 0)
    throw new Refusal(`Cucumber could not run ${feature}.\n${problem.message}`);
  return new Map(
    ended.map(({ spec, ending }) => [
      spec.at.line ?? 0,
      typeof ending === 'object' ? ending.problem : 'passed',
    ]),
  );
}
