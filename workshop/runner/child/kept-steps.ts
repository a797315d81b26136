// Loading the step files takes longer than running an exercise's scenarios. So a child that is
// warmed loads them in advance, and uses them for one run if not one of their files has changed.

import { join } from 'node:path';
import { ISupportCodeLibrary } from '@cucumber/cucumber/api';
import { Snapshot } from '../snapshot';
import { loadedFiles, noteLoaded } from './modules';

let kept: { steps: ISupportCodeLibrary; files: readonly string[]; hash: string } | undefined;

/** Steps that load anything else, such as a file of `src/`, are not kept. */
export async function keepSteps(load: () => Promise<ISupportCodeLibrary>): Promise<void> {
  const before = specsNow();
  const steps = await load();
  const [files, hash] = [loadedFiles(), before.hashOf()];
  const isSafe = files.every((file) => before.has(file)) && specsNow().hashOf() === hash;
  kept = isSafe ? { steps, files, hash } : undefined;
}

export function takeKeptSteps(): ISupportCodeLibrary | undefined {
  const taken = kept;
  kept = undefined;
  if (!taken || taken.hash !== specsNow().hashOf()) return undefined;
  for (const file of taken.files) noteLoaded(join(process.cwd(), file));
  return taken.steps;
}

function specsNow(): Snapshot {
  return new Snapshot(process.cwd(), ['features', 'test']);
}
