// Joining is division: a pixel's position over the side of a tile says which tile it is in, and
// the remainder says where in that tile.

import { Grid } from '../grid/grid';
import { applySequence } from './transforms';
import { Arrangement, Image, OrientedTile } from './vocabulary';

/** The image, any rectangle from 3×3, without its outermost pixels on all four sides. */
export function removeBorder(image: Image): Image {
  return new Grid(image.width - 2, image.height - 2, (x, y) => image.at(x + 1, y + 1));
}

/** One image of all the tiles, each in its place and its orientation, with its border. */
export function joinWithBorders(arrangement: Arrangement): Image {
  return join(arrangement.rows().map((row) => row.map(pixelsOf)));
}

/**
 * The jigsaw's picture: all the tiles, each in its place and its orientation, without its border.
 * Neither join changes the arrangement or its tiles.
 */
export function joinImage(arrangement: Arrangement): Image {
  return join(arrangement.rows().map((row) => row.map(pixelsOf).map(removeBorder)));
}

function pixelsOf({ tile, orientation }: OrientedTile): Image {
  return applySequence(tile.pixels, orientation);
}

function join(squares: readonly Image[][]): Image {
  const side = squares[0][0].width;
  return new Grid(squares[0].length * side, squares.length * side, (x, y) =>
    squares[Math.floor(y / side)][Math.floor(x / side)].at(x % side, y % side),
  );
}
