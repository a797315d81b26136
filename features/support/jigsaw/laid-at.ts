import type { Arrangement, OrientedTile } from '../../../src/jigsaw/vocabulary';
import { fail } from '../expect';
import { isGrid, wrongShape } from '../shapes';

const LIKELY_CAUSES = `A Grid is a view of its array. If the array goes on changing, as in a search,
record a copy. Otherwise, see whether a row is shorter than the first.`;

/** The tile in one place of what should be an arrangement. */
export function laidAt(arrangement: Arrangement, x: number, y: number): OrientedTile {
  checkIsGrid(arrangement);
  const laid = arrangement.at(x, y);
  if (laid === undefined) fail(`a tile at (${x}, ${y})`, `nothing there\n\n${LIKELY_CAUSES}`);
  if (laid?.tile?.id === undefined) wrongShape(`an OrientedTile at (${x}, ${y})`, laid);
  return laid;
}

export function checkIsGrid(arrangement: Arrangement) {
  if (!isGrid(arrangement)) wrongShape('a Grid', arrangement);
  if (arrangement.width * arrangement.height === 0) fail('a Grid of tiles', 'an empty Grid');
}
