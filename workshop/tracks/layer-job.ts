import { LayerName, Layers } from '../views/pictures/sketch';
import { restartClock } from '../guard/inside/watchdog';
import { JIGSAW_LAYERS } from './jigsaw/layers';
import { LayerTable, Subject } from './layer';
import { PIPES_LAYERS } from './pipes/layers';

const LAYERS: LayerTable = { ...PIPES_LAYERS, ...JIGSAW_LAYERS };

/** One layer of a picture, by the code that is in `src/` now. */
export function run({ name, ...subject }: Subject & { name: LayerName }): Partial<Layers> {
  restartClock();
  const layer = LAYERS[name](subject);
  // No right answer comes near this: the largest, a loop, takes 50 characters for each cell.
  const size = JSON.stringify(layer).length;
  if (size > 200 * subject.text.length + 100_000)
    throw new RangeError('it gave far more than this puzzle could hold');
  return { [name]: layer };
}
