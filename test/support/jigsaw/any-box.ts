import fc from 'fast-check';
import { Tile } from '../../../src/jigsaw/vocabulary';
import { anyImage } from '../images';
import { boxOf, tileOf } from './tiles';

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
    const squares = images.map((image) =>
      image
        .rows()
        .slice(0, side)
        .map((row) => row.slice(0, side)),
    );
    if (withTwin) squares.push(squares[0]);
    return boxOf(squares.map((rows, id) => tileOf({ id, rows })));
  });
