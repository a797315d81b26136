import { closing, Guard, jobIn } from '../../guard/guard';
import { puzzleLimits } from '../../guard/limits';
import { Outcome } from '../../guard/protocol';
import { Answers, GeneratedPuzzle } from '../generated';

const SOLVE = jobIn<typeof import('./solve-job')>(__dirname, 'solve-job.ts');

/** Solves a puzzle with the code in `src/`, in a guarded child. */
export function solvePuzzle(
  root: string,
  { puzzle, text }: Pick<GeneratedPuzzle, 'puzzle' | 'text'>,
  onPrint?: (text: string) => void,
): Promise<Outcome<Answers>> {
  const limits = puzzleLimits(text);
  // V8's own cap stays above the limit, also when that has been raised.
  const heapMegabytes = Math.ceil(Math.max(4096, 2 * limits.megabytes));
  return closing(new Guard(root, { heapMegabytes }), (guard) =>
    guard.run(SOLVE, { puzzle, text }, limits, { onPrint }),
  );
}
