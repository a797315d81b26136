import type { Role, Tile } from '../../../src/jigsaw/vocabulary';
import { grid } from '../grid';
import { corners } from '../jigsaw';
import { indexOf, TileBox, tileOf } from '../tile-box';
import { tilesOf } from './box';

export type CornerWorld = TileBox<{ role: Role | undefined; cornerTiles: Tile[]; product: bigint }>;

export function roleOf(box: TileBox, id: number) {
  const index = indexOf(box);
  return corners.roleOf(tileOf(box, id), index);
}

export function findCorners(box: TileBox) {
  const index = indexOf(box);
  return corners.findCorners(tilesOf(box), index);
}

export function blankTiles(ids: number[]): Tile[] {
  return ids.map((id) => ({ id, pixels: grid.Grid.fromRows(['...', '...', '...']) }));
}
