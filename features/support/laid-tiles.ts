import type { Arrangement, OrientedTile } from '../../src/jigsaw/vocabulary';
import { fail, show } from './expect';

const LIKELY_CAUSES = `A Grid is a view of its array. If the array goes on changing, as in a search,
record a copy. Otherwise, see whether a row is shorter than the first.`;

/** The rows of what should be an arrangement, with a tile in every place. */
export function laidIn(arrangement: Arrangement): OrientedTile[][] {
  if (typeof arrangement?.rows !== 'function') fail('a Grid', show(arrangement));
  if (arrangement.width * arrangement.height === 0) fail('a Grid of tiles', 'an empty Grid');
  for (const { x, y } of arrangement.points()) {
    const laid = arrangement.at(x, y);
    if (laid === undefined) fail(`a tile at (${x}, ${y})`, `nothing there\n\n${LIKELY_CAUSES}`);
    if (laid?.tile?.id === undefined) fail(`an OrientedTile at (${x}, ${y})`, show(laid));
  }
  return arrangement.rows();
}
