import { setFlagsFromString } from 'node:v8';
import type * as Jigsaw from '../../src/jigsaw/solve';
import type * as Pipes from '../../src/pipes/solve';
import { GeneratedPuzzle } from './generated';
import { requireSource } from '../guard/inside/modules';
import { restartClock } from '../guard/inside/watchdog';

export type Answers = Pick<GeneratedPuzzle, 'part1' | 'part2'>;

/** Both answers, by the code that is in `src/` now. */
export function run({ puzzle, text }: Pick<GeneratedPuzzle, 'puzzle' | 'text'>): Answers {
  // Left alone, V8 lets garbage reach three times what is in use: over 1.5 GB in the largest maze.
  setFlagsFromString('--heap-growing-percent=25');
  restartClock();
  if (puzzle === 'pipes') {
    const { farthest, enclosed } = requireSource<typeof Pipes>('pipes/solve').solvePipes(text);
    return { part1: String(farthest), part2: String(enclosed) };
  }
  const { cornerProduct, roughness } =
    requireSource<typeof Jigsaw>('jigsaw/solve').solveJigsaw(text);
  return { part1: String(cornerProduct), part2: String(roughness) };
}
