// Loading the step files takes longer than running an exercise's scenarios. So a child keeps them
// from one feature to the next, as plain Cucumber does, while not one of their files has changed.

import { ISupportCodeLibrary } from '@cucumber/cucumber/api';
import { noteInput } from '../../guard/inside/inputs';
import { loadedFiles } from '../../guard/inside/modules';
import { Snapshot } from '../snapshot';

let kept: { steps: ISupportCodeLibrary; files: readonly string[]; hash: string } | undefined;

/** Steps that load a file of `src/` as they themselves load are not kept. */
export async function keptSteps(
  load: () => Promise<ISupportCodeLibrary>,
): Promise<ISupportCodeLibrary> {
  const snapshot = new Snapshot(process.cwd());
  if (kept && kept.hash === hashOfSteps(kept.files, snapshot)) {
    kept.files.forEach(noteInput);
    return kept.steps;
  }
  forgetSteps();
  const steps = await load();
  const files = loadedFiles();
  const hash = hashOfSteps(files, snapshot);
  const isSafe =
    files.every((file) => snapshot.has(file) && !file.startsWith('src/')) &&
    hashOfSteps(files, new Snapshot(process.cwd())) === hash;
  if (isSafe) kept = { steps, files, hash };
  return steps;
}

export function forgetSteps(): void {
  kept = undefined;
}

/** A new step file counts too, and so does data that a step file may have read. */
function hashOfSteps(files: readonly string[], snapshot: Snapshot): string {
  const nearby = snapshot.paths.filter((path) =>
    /^(features\/.*(?<!\.feature)|cucumber\.json)$/.test(path),
  );
  return snapshot.hashOfLoaded([...files, ...nearby]);
}
