import { setFlagsFromString } from 'node:v8';
import { trackNamed } from '..';
import { restartClock } from '../../guard/inside/watchdog';
import { Answers, GeneratedPuzzle } from '../generated';

/** Both answers, by the code that is in `src/` now. */
export function run({ puzzle, text }: Pick<GeneratedPuzzle, 'puzzle' | 'text'>): Answers {
  // Left alone, V8 lets garbage reach three times what is in use: over 1.5 GB in the largest puzzle.
  setFlagsFromString('--heap-growing-percent=25');
  restartClock();
  return trackNamed(puzzle).solve(text);
}
