// The four cases are one rule, applied to the top and to the left: an edge meets the tile that is
// there, or faces outwards if there is none.

import { isOuterEdge } from './corners';
import { orientationsOf } from './edges';
import { fitSideBySide, fitStacked } from './matching';
import { EdgeIndex, OrientedTile, Place, Tile } from './vocabulary';

/**
 * Every way in which `tile` can lie in `place`, in any order; none if it does not belong there.
 * It must fit the tiles that are there. With no tile above, the place is in the jigsaw's top row,
 * so the top must be an outer edge. With no tile to its left, the left must be one. The right and
 * bottom edges may be anything. No argument is changed.
 */
export function placements(tile: Tile, place: Place, index: EdgeIndex): OrientedTile[] {
  const { above, left } = place;
  return orientationsOf(tile).filter(({ edges }) => {
    const topFits = above ? fitStacked(above.edges, edges) : isOuterEdge(edges.top, index);
    const leftFits = left ? fitSideBySide(left.edges, edges) : isOuterEdge(edges.left, index);
    return topFits && leftFits;
  });
}
