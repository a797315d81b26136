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
  const guard = new Guard(root);
  try {
    return await guard.run('solve', { puzzle, text }, limits, (progress) => {
      if (progress.type === 'printed') onPrint?.(progress.text);
    });
  } finally {
    await guard.close();
  }
}
