import type { EdgeIndex, OrientedTile, Tile } from '../../../src/jigsaw/vocabulary';
import { listOf, wrongShape } from '../shapes';
import { needs } from '../world';

interface Box {
  tiles?: Tile[];
  index?: EdgeIndex;
}

export function tilesOf(box: Box): Tile[] {
  return needs(box, 'tiles', 'Given the tiles:', 'Given the worked jigsaw');
}

/** An index of the tiles that were in the box before would now be out of date. */
export function fillBox(box: Box, tiles: Tile[]) {
  box.tiles = tiles;
  box.index = undefined;
}

/** What should be a list of tiles, each in an orientation. */
export function orientedTiles(ways: readonly OrientedTile[]): readonly OrientedTile[] {
  return listOf(ways).map((way) =>
    Array.isArray(way?.orientation) ? way : wrongShape('{ tile, orientation, edges }', way),
  );
}
