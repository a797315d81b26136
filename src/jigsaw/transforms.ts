// A transform moves no pixels. It makes a view, which answers one question: where in the original
// does the pixel at (x, y) come from?

import { Grid } from '../grid/grid';
import { Sequence, Transform } from './vocabulary';

/**
 * The image after one transform. It may be any rectangle, of any values, and is left as it was.
 * FlipHorizontal mirrors left and right; FlipVertical mirrors top and bottom.
 */
export function transform<T>(image: Grid<T>, by: Transform): Grid<T> {
  const { width, height } = image;
  const [lastX, lastY] = [width - 1, height - 1];
  switch (by) {
    case 'NoOp':
      return image;
    case 'FlipHorizontal':
      return new Grid(width, height, (x, y) => image.at(lastX - x, y));
    case 'FlipVertical':
      return new Grid(width, height, (x, y) => image.at(x, lastY - y));
    case 'Clockwise90':
      return new Grid(height, width, (x, y) => image.at(y, lastY - x));
    case 'Clockwise180':
      return new Grid(width, height, (x, y) => image.at(lastX - x, lastY - y));
    case 'Clockwise270':
      return new Grid(height, width, (x, y) => image.at(lastX - y, x));
  }
}

/**
 * The image after each transform of `sequence` in turn, from left to right. The sequence may be of
 * any length, or empty. Neither argument is changed.
 */
export function applySequence<T>(image: Grid<T>, sequence: Sequence): Grid<T> {
  return sequence.reduce(transform, image);
}
