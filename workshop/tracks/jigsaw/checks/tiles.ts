import fc from 'fast-check';
import type { Edges, Image, OrientedTile, Sequence, Tile } from '../../../../src/jigsaw/vocabulary';
import { sideBySide } from '../../../shared/side-by-side';
import type { Piece } from '../generator/generate';
import { anyImage, gridFrom, gridOf, linesOf, moved, showSequence } from './images';

export function drawTiles(tiles: readonly Tile[]): string {
  return sideBySide(
    Object.fromEntries(tiles.map(({ id, pixels }) => [`Tile ${id}:`, pixels.rows()])),
  );
}

/** A tile that draws itself when a property fails. */
export function tileOf({ id, rows }: Piece): Tile {
  const tile = { id, pixels: gridFrom(rows) };
  return Object.defineProperty(tile, 'toString', { value: () => drawTiles([tile]) });
}

/** Tiles that draw themselves when a property fails. */
export function boxOf(tiles: readonly Tile[]): Tile[] {
  return Object.defineProperty([...tiles], 'toString', { value: () => drawTiles(tiles) });
}

export function idsOf(tiles: readonly Tile[]): string[] {
  return tiles.map(({ id }) => `tile ${id}`);
}

/** What `edgesOf` should give. */
export function edgesRead(image: Image): Edges {
  const read = (pixels: string[]): number =>
    parseInt(pixels.map((pixel) => Number(pixel === '#')).join(''), 2);
  return {
    top: read(image.row(0)),
    right: read(image.column(image.width - 1)),
    bottom: read(image.row(image.height - 1)),
    left: read(image.column(0)),
  };
}

export function showEdges({ top, right, bottom, left }: Edges): string {
  return `top ${top}, right ${right}, bottom ${bottom}, left ${left}`;
}

export function laid(tile: Tile, orientation: Sequence): OrientedTile {
  return { tile, orientation, edges: edgesRead(moved(tile.pixels, orientation)) };
}

export function showLaid({ tile, orientation }: OrientedTile): string {
  return `tile ${tile.id} under ${showSequence(orientation)}`;
}

/** A tile whose edges all differ, and all end in `#`, so that every hash uses the highest bit. */
export function lopsidedTile(side: number): Tile {
  const last = side - 1;
  const dots = ['1 0', `${last} 2`, `3 ${last}`, '0 4'];
  const pixels = gridOf(side, side, (x, y) => (dots.includes(`${x} ${y}`) ? '.' : '#'));
  return tileOf({ id: 1, rows: linesOf(pixels) });
}

/** Any square of pixels, so its edges may be blank, palindromes, or equal to one another. */
export function anyTile(maxSide: number): fc.Arbitrary<Tile> {
  return fc
    .tuple(fc.integer({ min: 3, max: maxSide }), anyImage(maxSide, maxSide))
    .map(([side, image]) => cutTile(1, side, image));
}

/**
 * Tiles that make no jigsaw, with ids from 0. They are so small that many edges are blank,
 * palindromes or shared by several tiles. The last tile may have the same pixels as the first.
 */
export const anyBox: fc.Arbitrary<Tile[]> = fc
  .tuple(
    fc.integer({ min: 3, max: 5 }),
    fc.array(anyImage(5, 5), { minLength: 1, maxLength: 7 }),
    fc.boolean(),
  )
  .map(([side, images, withTwin]) => {
    const all = withTwin ? [...images, images[0]] : images;
    return boxOf(all.map((image, id) => cutTile(id, side, image)));
  });

function cutTile(id: number, side: number, image: Image): Tile {
  return tileOf({ id, rows: linesOf(gridOf(side, side, (x, y) => image.at(x, y))) });
}
