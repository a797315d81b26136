import fc from 'fast-check';
import { Grid } from '../../src/grid/grid';
import { FLIPS, Image, ROTATIONS, Tile, Transform } from '../../src/jigsaw/vocabulary';
import { tileOf } from './jigsaw/tiles';

export { showSequence } from '../../features/support/jigsaw/sequence-words';

export const anyTransform = fc.constantFrom<Transform>('NoOp', ...ROTATIONS, ...FLIPS);
export const anySequence = fc.array(anyTransform, { maxLength: 5 });
export const anyPixel = fc.constantFrom('.', '#');

/** An image as text, one line to a row, so that a difference shows as a picture. */
export function drawn(image: Grid<unknown>): string {
  return image
    .rows()
    .map((row) => row.join(''))
    .join('\n');
}

/** An image under its size, without which a small one is hard to recognise. */
export function withSize(image: Grid<unknown>): string {
  return `${image.width} wide and ${image.height} high:\n${drawn(image)}`;
}

/** An image that draws itself when a property fails. */
export function imageOf(rows: readonly ArrayLike<string>[]): Image {
  const image = Grid.fromRows(rows);
  return Object.assign(image, { toString: () => `image, ${withSize(image)}` });
}

function exactly<T>(count: number, member: fc.Arbitrary<T>) {
  return fc.array(member, { minLength: count, maxLength: count });
}

export function anyImage(minSide = 1, maxSide = 6): fc.Arbitrary<Image> {
  const side = fc.integer({ min: minSide, max: maxSide });
  return fc
    .tuple(side, side, exactly(maxSide, exactly(maxSide, anyPixel)))
    .map(([width, height, rows]) =>
      imageOf(rows.slice(0, height).map((row) => row.slice(0, width))),
    );
}

/** Any square of pixels, so its edges may be blank, palindromes, or equal to one another. */
export function anyTile(maxSide: number): fc.Arbitrary<Tile> {
  return fc
    .tuple(fc.integer({ min: 3, max: maxSide }), exactly(maxSide, exactly(maxSide, anyPixel)))
    .map(([side, rows]) =>
      tileOf({ id: 1, rows: rows.slice(0, side).map((row) => row.slice(0, side)) }),
    );
}
