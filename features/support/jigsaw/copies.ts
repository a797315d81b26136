import { grid } from '../grid';
import { TileBox, tileOf } from '../tile-box';
import { fillBox, tilesOf } from './box';

/** Adds copies of one tile, with new ids, until the box holds `count` tiles. */
export function copyUntil(box: TileBox, id: number, count: number) {
  const [tiles, { pixels }] = [tilesOf(box), tileOf(box, id)];
  const nextId = Math.max(...tiles.map((tile) => tile.id)) + 1;
  const copies = grid.range(count - tiles.length).map((n) => ({ id: nextId + n, pixels }));
  fillBox(box, [...tiles, ...copies]);
}
