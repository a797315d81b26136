import type { Arrangement, OrientedTile } from '../../src/jigsaw/vocabulary';
import { checkIsGrid, laidAt } from './jigsaw/laid-at';

/** The rows of what should be an arrangement, with a tile in every place. */
export function laidIn(arrangement: Arrangement): OrientedTile[][] {
  checkIsGrid(arrangement);
  for (const { x, y } of arrangement.points()) laidAt(arrangement, x, y);
  return arrangement.rows();
}
