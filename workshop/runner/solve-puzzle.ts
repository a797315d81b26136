import { GeneratedPuzzle } from '../puzzles/generated';
import { Guard, Outcome } from './guard';
import type { Answers } from './jobs/solve';
import { puzzleLimits } from './limits';

/** Solves a puzzle with the code in `src/`, in a guarded child. */
export async function solvePuzzle(
  root: string,
  { puzzle, text }: Pick<GeneratedPuzzle, 'puzzle' | 'text'>,
  onPrint?: (text: string) => void,
): Promise<Outcome<Answers>> {
  const limits = puzzleLimits(text);
  // V8's own cap stays above the limit, also when that has been raised.
  const guard = new Guard(root, { heapMegabytes: Math.ceil(Math.max(4096, 2 * limits.megabytes)) });
  try {
    return await guard.run('solve', { puzzle, text }, limits, (progress) => {
      if (progress.type === 'printed') onPrint?.(progress.text);
    });
  } finally {
    await guard.close();
  }
}
