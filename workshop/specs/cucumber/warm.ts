import { join } from 'node:path';
import { Globals } from '../../guard/inside/globals';
import { startCompiler, withoutSource } from '../../guard/inside/modules';
import { hasGrown } from '../../guard/inside/size';
import { cucumber } from './cucumber';
import { forgetSteps } from './kept-steps';
import { ScenarioReporter } from './reporter';
import { hasRun } from './scenarios';

let globals: Globals | undefined;

/**
 * Gets ready for a run of `files`, and runs nothing of `src/`: the steps are loaded afresh, and a
 * dry run compiles their expressions. False means that this child is to be replaced.
 */
export async function run({ files }: { files: readonly string[] }): Promise<boolean> {
  if (globals ? globals.haveChanged() || hasGrown() : hasRun) return false;
  if (!globals) await runSomething();
  forgetSteps();
  await withoutSource(() => cucumber({ features: files, dryRun: true })).catch(() => {
    // The real run will meet the same fault, and explain it.
  });
  globals = new Globals();
  return true;
}

/** Loading Cucumber without running it gains little. */
async function runSomething(): Promise<void> {
  startCompiler();
  const [feature, steps] = ['warm.feature', 'warm-steps.ts'].map((name) => join(__dirname, name));
  await new ScenarioReporter().follow((hear) => cucumber({ features: [feature], steps }, hear));
}
