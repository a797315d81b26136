import { laidIn } from '../../features/support/laid-tiles';
import { applySequence } from '../../src/jigsaw/transforms';
import { Arrangement, JigsawAnswers } from '../../src/jigsaw/vocabulary';
import { expectMembers, expectPicture, expectSame } from './expect';
import { drawn } from './images';
import { idsOf, isViewOf, Jigsaw, wholeOf } from './jigsaws';

/** Accepts the finished jigsaw from any of its eight sides. */
export function expectFinished(arrangement: Arrangement, jigsaw: Jigsaw) {
  const laid = laidIn(arrangement);
  const tiles = laid.flat().map(({ tile }) => tile);
  expectMembers('the tiles in your arrangement', idsOf(tiles), idsOf(jigsaw.tiles));
  const squares = laid.map((row) =>
    row.map(({ tile, orientation }) => drawn(applySequence(tile.pixels, orientation)).split('\n')),
  );
  const picture = squares.flatMap((row) =>
    row[0].map((_, y) => row.map((square) => square[y]).join('')),
  );
  if (isViewOf(picture.join('\n'), wholeOf(jigsaw))) return;
  expectPicture('the tiles as they lie (turned or mirrored would do)', picture, wholeOf(jigsaw));
}

export function expectAnswers(answers: JigsawAnswers, jigsaw: Jigsaw, of = 'these tiles') {
  expectSame(
    `the corner product of ${of}`,
    `${answers.cornerProduct}`,
    `${jigsaw.cornerProduct}`,
    String,
  );
  expectSame(`the roughness of ${of}`, answers.roughness, jigsaw.roughness);
}
