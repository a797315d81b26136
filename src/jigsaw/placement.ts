// The four cases are one rule, applied to the top and to the left: an edge meets the tile that is
// there, or faces outwards if there is none.

import { isOuterEdge } from './corners';
import { orientationsOf } from './edges';
import { fitSideBySide, fitStacked } from './matching';
import { EdgeIndex, OrientedTile, Place, Tile } from './vocabulary';

/**
 * Every way in which `tile` can lie in `place`, in any order; none if it does not belong there.
 * It must fit the tiles that are there. A place with no tile above is in the jigsaw's top row, and
 * one with no tile to its left is in the first column.
 */
export function placements(tile: Tile, place: Place, index: EdgeIndex): OrientedTile[] {
  const { above, left } = place;
  return orientationsOf(tile).filter(({ edges }) => {
    const topFits = above ? fitStacked(above.edges, edges) : isOuterEdge(edges.top, index);
    const leftFits = left ? fitSideBySide(left.edges, edges) : isOuterEdge(edges.left, index);
    return topFits && leftFits;
  });
}
