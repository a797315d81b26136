import { expect } from '@jest/globals';
import { applySequence } from '../../src/jigsaw/transforms';
import { Arrangement } from '../../src/jigsaw/vocabulary';
import { drawn } from './images';
import { isViewOf, Jigsaw, sortedIds, wholeOf } from './jigsaws';

/** Accepts the finished jigsaw from any of its eight sides. */
export function expectFinished(arrangement: Arrangement, jigsaw: Jigsaw) {
  const laid = arrangement.rows();
  expect(sortedIds(laid.flat().map(({ tile }) => tile))).toEqual(sortedIds(jigsaw.tiles));
  const squares = laid.map((row) =>
    row.map(({ tile, orientation }) => drawn(applySequence(tile.pixels, orientation)).split('\n')),
  );
  const picture = squares
    .flatMap((row) => row[0].map((_, y) => row.map((square) => square[y]).join('')))
    .join('\n');
  if (!isViewOf(picture, wholeOf(jigsaw))) expect(picture).toBe(wholeOf(jigsaw).join('\n'));
}
