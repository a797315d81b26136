import type { OrientedTile, Tile } from '../../../src/jigsaw/vocabulary';
import { listOf, wrongShape } from '../shapes';
import type { TileBox } from '../tile-box';
import { needs } from '../world';

export function tilesOf(box: TileBox): Tile[] {
  return needs(box, 'tiles', 'Given the tiles:', 'Given the worked jigsaw');
}

/** An index of the tiles that were in the box before would now be out of date. */
export function fillBox(box: TileBox, tiles: Tile[]) {
  box.tiles = tiles;
  box.index = undefined;
}

/** What should be a list of tiles, each in an orientation. */
export function orientedTiles(ways: readonly OrientedTile[]): readonly OrientedTile[] {
  return listOf(ways).map((way) =>
    Array.isArray(way?.orientation) ? way : wrongShape('{ tile, orientation, edges }', way),
  );
}
