import { trackNamed } from '..';
import { restartClock } from '../../guard/inside/watchdog';
import { Subject } from './layer';

/** One layer of a picture, by the code that is in `src/` now. */
export function run(subject: Subject & { puzzle: string; name: string }): unknown {
  const recipe = trackNamed(subject.puzzle).drawings?.().layers[subject.name];
  restartClock();
  const layer = recipe?.make(subject);
  // No right answer comes near this: the largest take 50 characters for each of the puzzle's.
  if (JSON.stringify(layer).length > 200 * subject.text.length + 100_000)
    throw new RangeError('it gave far more than this puzzle could hold');
  return layer;
}
