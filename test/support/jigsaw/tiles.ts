import { sideBySide } from '../../../features/support/side-by-side';
import { Grid } from '../../../src/grid/grid';
import { Tile } from '../../../src/jigsaw/vocabulary';

/** A grid whose values all differ: 0, 1, 2 and so on, in reading order. */
export function counting(width: number, height: number): Grid<number> {
  return new Grid(width, height, (x, y) => y * width + x);
}

/** Tiles side by side, under their headings. */
export function drawTiles(tiles: readonly Tile[]): string {
  return sideBySide(
    Object.fromEntries(tiles.map(({ id, pixels }) => [`Tile ${id}:`, pixels.rows()])),
  );
}

/** A tile that draws itself when a property fails. */
export function tileOf({ id, rows }: { id: number; rows: readonly ArrayLike<string>[] }): Tile {
  const tile = { id, pixels: Grid.fromRows(rows) };
  return Object.defineProperty(tile, 'toString', { value: () => drawTiles([tile]) });
}

/** A tile whose edges all differ, and all end in `#`, so that every hash uses the highest bit. */
export function lopsidedTile(side: number): Tile {
  const rows = Array.from({ length: side }, () => Array<string>(side).fill('#'));
  const last = side - 1;
  rows[0][1] = rows[2][last] = rows[last][3] = rows[4][0] = '.';
  return tileOf({ id: 1, rows });
}

/** Tiles that draw themselves when a property fails. */
export function boxOf(tiles: readonly Tile[]): Tile[] {
  return Object.defineProperty([...tiles], 'toString', { value: () => drawTiles(tiles) });
}
