import { crossChecked } from '../progress';
import { finishRun } from './waiting-run';

export interface TestsInput {
  readonly files: readonly string[];
  readonly cacheDirectory?: string;
}

/** Runs test files, reporting test by test. */
export async function run({ files, cacheDirectory }: TestsInput): Promise<null> {
  for (const file of files) {
    await crossChecked({ title: 'Jest cannot run this file', at: { file } }, () =>
      finishRun(file, cacheDirectory),
    );
  }
  return null;
}
