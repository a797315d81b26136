import { cucumber } from '../child/cucumber';
import { ScenarioReporter } from '../child/scenario-reporter';

/** Runs feature files, reporting scenario by scenario. */
export async function run({ features }: { features: readonly string[] }): Promise<null> {
  const reporter = new ScenarioReporter();
  await cucumber({ features }, (envelope) => reporter.hear(envelope));
  return null;
}
