import { Problem } from '../course/verdict';
import { Refusal } from '../refusal';
import { Results } from '../views/book/feature';
import { inert } from '../views/terminal/text';
import { Guard } from './guard';
import { specLimits } from './limits';

/** Runs each feature with Cucumber. A hang ends its own feature, and the others still run. */
export async function scenarioResults(
  root: string,
  features: readonly string[],
  onStart: (feature: string) => void,
): Promise<Map<string, Results>> {
  const all = new Map<string, Results>();
  let guard = new Guard(root);
  try {
    for (const feature of features) {
      onStart(feature);
      if (!guard.alive) guard = new Guard(root);
      const results = new Map<number, Problem | 'passed'>();
      let line: number | undefined;
      const end = (result: Problem | 'passed'): void => {
        if (line !== undefined) results.set(line, result);
        line = undefined;
      };
      const { problem } = await guard.run(
        'scenarios',
        { features: [feature] },
        specLimits(),
        (progress) => {
          if (progress.type === 'began') line = progress.spec.at.line;
          if (progress.type === 'ended') end(progress.failure?.problem ?? 'passed');
        },
      );
      if (problem && line === undefined && results.size === 0)
        throw new Refusal(inert(`Cucumber could not run ${feature}.\n${problem.message}`));
      if (problem) end(problem);
      all.set(feature, results);
    }
  } finally {
    await guard.close();
  }
  return all;
}
