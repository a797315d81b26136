import fc from 'fast-check';
import { Grid } from '../../src/grid/grid';
import { Tile } from '../../src/jigsaw/vocabulary';
import { GenerateOptions } from '../../workshop/tracks/generated';
import {
  buildJigsaw,
  BuiltJigsaw,
  Piece,
  writePieces,
} from '../../workshop/tracks/jigsaw/generator/generate';
import { orient } from '../../workshop/tracks/jigsaw/generator/pixels';

/** A generated jigsaw with known answers, which draws itself when a property fails. */
export interface Jigsaw extends BuiltJigsaw {
  readonly text: string;
  readonly tiles: Tile[];
}

export function jigsawOf(options: GenerateOptions): Jigsaw {
  const built = buildJigsaw(options);
  const jigsaw = { ...built, text: writePieces(built.pieces), tiles: built.pieces.map(tileOf) };
  return Object.assign(jigsaw, { toString: () => sideBySide(built.pieces) });
}

/** Shrinks towards 2×2 tiles of side 7. */
export function anyJigsaw(kinds: string[] = [], maxSize = 4): fc.Arbitrary<Jigsaw> {
  const size = fc.integer({ min: 2, max: maxSize });
  const tileSide = fc.constantFrom(7, 8, 10, 13);
  return fc
    .record({ size, height: size, tileSide, seed: fc.noShrink(fc.nat()) })
    .map((options) => jigsawOf({ ...options, kinds }));
}

export function tileOf({ id, rows }: Piece): Tile {
  return { id, pixels: Grid.fromRows(rows) };
}

/** Each tile of the puzzle, with its place in the finished jigsaw and the ids next to it there. */
export function placesIn({ layout, tiles }: Jigsaw) {
  return tiles.map((tile) => {
    const y = layout.findIndex((row) => row.some(({ id }) => id === tile.id));
    const x = layout[y].findIndex(({ id }) => id === tile.id);
    const around = [layout[y - 1]?.[x], layout[y + 1]?.[x], layout[y][x - 1], layout[y][x + 1]];
    return { tile, x, y, neighbours: sortedIds(around.filter(Boolean)) };
  });
}

export function idsOf(tiles: readonly Tile[]): string[] {
  return tiles.map(({ id }) => `tile ${id}`);
}

function sortedIds(tiles: readonly { id: number }[]): number[] {
  return tiles.map(({ id }) => id).sort((a, b) => a - b);
}

/** The tiles of the finished jigsaw, joined borders and all. */
export function wholeOf({ layout }: Jigsaw): string[] {
  return layout.flatMap((row) =>
    row[0].rows.map((_, y) => row.map(({ rows }) => rows[y]).join('')),
  );
}

/** Whether `picture` is `rows`, turned or mirrored in some way. */
export function isViewOf(picture: string, rows: readonly string[]): boolean {
  return [0, 1, 2, 3, 4, 5, 6, 7].some((way) => orient(rows, way).join('\n') === picture);
}

/** Tiles as the features draw them. */
export function drawTiles(tiles: readonly Tile[]): string {
  return sideBySide(
    tiles.map(({ id, pixels }) => ({ id, rows: pixels.rows().map((row) => row.join('')) })),
  );
}

function sideBySide(pieces: readonly Piece[]): string {
  const panels = pieces.map(({ id, rows }) => [`Tile ${id}:`, ...rows]);
  const shelves = [];
  while (panels.length > 0) {
    const shelf = panels.splice(0, 4);
    const line = (y: number) =>
      shelf
        .map((panel) => panel[y].padEnd(16))
        .join('')
        .trimEnd();
    shelves.push(shelf[0].map((_, y) => line(y)).join('\n'));
  }
  return shelves.join('\n\n');
}
