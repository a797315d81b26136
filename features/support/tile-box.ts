// The tiles of a scenario, which nearly all of the jigsaw's steps share.

import type { Grid } from '../../src/grid/grid';
import type { EdgeIndex, OrientedTile, Sequence, Tile } from '../../src/jigsaw/vocabulary';
import { grid } from './grid';
import { matching } from './jigsaw';
import { gridRows, listOf, wrongShape } from './shapes';
import { tilesOf } from './jigsaw/box';
import { edges, transforms } from './jigsaw/tools';
import { earlier, WorldOf } from './world';

export { gridRows, listOf };

export type TileBox<More = unknown> = WorldOf<{ tiles: Tile[]; index?: EdgeIndex } & More>;

/** Reads tiles that are drawn side by side, in one or more rows with blank lines between. */
export function readDrawnTiles(drawing: string): Tile[] {
  return drawing
    .trim()
    .split(/\n\s*\n/)
    .flatMap((shelf) => {
      const [headings, ...lines] = shelf.trim().split(/\r?\n/);
      const rows = lines.map((line) => line.trim().split(/\s+/));
      return [...headings.matchAll(/Tile (\d+):/g)].map(([, id], n) => ({
        id: Number(id),
        pixels: grid.Grid.fromRows(rows.map((row) => row[n])),
      }));
    });
}

/** The tiles as a puzzle's text. */
export function writeTiles(tiles: readonly Tile[]): string {
  return tiles.map(({ id, pixels }) => [`Tile ${id}:`, ...rowsOf(pixels)].join('\n')).join('\n\n');
}

export function tileOf(box: TileBox, id: number): Tile {
  const tile = tilesOf(box).find((candidate) => candidate.id === id);
  if (!tile) throw new Error(`This scenario has no tile ${id}`);
  return tile;
}

/** A scenario that is not about the index need not say that the edges are indexed. */
export function indexOf(box: TileBox): EdgeIndex {
  const index = earlier(box, 'index') ?? matching.indexEdges(tilesOf(box));
  return typeof index?.get === 'function' ? index : wrongShape('a Map', index);
}

export function lay(tile: Tile, orientation: Sequence): OrientedTile {
  return {
    tile,
    orientation,
    edges: edges.edgesOf(transforms.applySequence(tile.pixels, orientation)),
  };
}

/** The ids of what should be a list of tiles. */
export function idsOf(tiles: readonly Tile[]): number[] {
  return listOf(tiles).map((tile) => tile?.id ?? wrongShape('a tile', tile));
}

/** The rows of what should be an image, with a `?` for anything that is no symbol. */
export function rowsOf(image: Grid<string>): string[] {
  return gridRows(image).map((row) => row.map((pixel) => pixel ?? '?').join(''));
}
