import { expect } from '@jest/globals';
import { laidIn } from '../../features/support/laid-tiles';
import { applySequence } from '../../src/jigsaw/transforms';
import { Arrangement, JigsawAnswers } from '../../src/jigsaw/vocabulary';
import { drawn } from './images';
import { idsOf, isViewOf, Jigsaw, wholeOf } from './jigsaws';
import './matchers';
import { given } from './property';

/** Accepts the finished jigsaw from any of its eight sides. */
export function expectFinished(arrangement: Arrangement, jigsaw: Jigsaw) {
  const laid = laidIn(arrangement);
  const tiles = laid.flat().map(({ tile }) => tile);
  expect(idsOf(tiles)).toHaveSameMembers(idsOf(jigsaw.tiles), String);
  const squares = laid.map((row) =>
    row.map(({ tile, orientation }) => drawn(applySequence(tile.pixels, orientation)).split('\n')),
  );
  const picture = squares.flatMap((row) =>
    row[0].map((_, y) => row.map((square) => square[y]).join('')),
  );
  if (isViewOf(picture.join('\n'), wholeOf(jigsaw))) return;
  given({ compared: 'the tiles as they lie; turned or mirrored would do' });
  expect(picture).toLookLike(wholeOf(jigsaw));
}

export function expectAnswers(answers: JigsawAnswers, jigsaw: Jigsaw, of = 'these tiles') {
  expect(answers).toBeLike<JigsawAnswers>(
    { cornerProduct: jigsaw.cornerProduct, roughness: jigsaw.roughness },
    ({ cornerProduct, roughness }) =>
      `corner product ${cornerProduct} and roughness ${roughness} for ${of}`,
  );
}
