import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Grid } from '../../src/grid/grid';
import { orientationsOf } from '../../src/jigsaw/edges';
import { joinImage, joinWithBorders, removeBorder } from '../../src/jigsaw/image';
import { applySequence } from '../../src/jigsaw/transforms';
import { Arrangement, OrientedTile, Tile } from '../../src/jigsaw/vocabulary';
import { anyImage, anySequence, drawn, imageOf, showSequence } from '../support/images';
import {
  anyJigsaw,
  Jigsaw,
  LARGE_JIGSAWS,
  similarJigsaws,
  tileOf,
  wholeOf,
} from '../support/jigsaws';
import '../support/matchers';
import { check, given } from '../support/property';

/** The puzzle's tiles, each turned so that it shows these rows. */
function arranged(tiles: Tile[], layout: Jigsaw['layout']): Arrangement {
  const wayOf = (id: number, rows: readonly string[]) => {
    const ways = tiles.filter((tile) => tile.id === id).flatMap((tile) => orientationsOf(tile));
    return ways.find(
      (way) => drawn(applySequence(way.tile.pixels, way.orientation)) === rows.join('\n'),
    );
  };
  const laid = layout.map((row) => row.flatMap(({ id, rows }) => wayOf(id, rows) ?? []));
  const showLaid = ({ tile, orientation }: OrientedTile) =>
    `${tile.id} ${showSequence(orientation)}`;
  given({ tiles, 'laid like this': laid.map((row) => row.map(showLaid).join('   ')).join('\n') });
  return Grid.fromRows(laid);
}

describe('removeBorder', () => {
  test('makes any rectangle 2 narrower and 2 lower', () => {
    check(
      fc.property(anyImage(3, 12), (image) => {
        const { width, height } = removeBorder(image);
        expect({ width, height }).toBeLike({ width: image.width - 2, height: image.height - 2 });
      }),
      20,
    );
  });

  test('gives the same before a transform as after it', () => {
    check(
      fc.property(anyImage(3, 7), anySequence, (image, sequence) => {
        const moved = imageOf(applySequence(image, sequence).rows());
        given({
          image,
          [`after ${showSequence(sequence)}`]: moved,
          expected: 'your result for the first, transformed',
        });
        expect(removeBorder(moved)).toLookLike(applySequence(removeBorder(image), sequence));
      }),
      20,
    );
  });

  test('changes neither its image nor an earlier result', () => {
    expect(removeBorder).toBePureOn(...similarJigsaws().map(({ tiles }) => [tiles[0].pixels]));
  });
});

describe.each([
  { name: 'joinWithBorders', join: joinWithBorders, pictureOf: wholeOf },
  { name: 'joinImage', join: joinImage, pictureOf: (jigsaw: Jigsaw) => jigsaw.image },
])('$name', ({ join, pictureOf }) => {
  function expectPicture(jigsaw: Jigsaw) {
    expect(join(arranged(jigsaw.tiles, jigsaw.layout))).toLookLike(pictureOf(jigsaw));
  }

  test('gives back the picture that was cut up', () => {
    check(fc.property(anyJigsaw(), expectPicture), 5);
  });

  test.each(LARGE_JIGSAWS)('does so for $name', ({ build }) => expectPicture(build()));

  test('gives the picture upside down when the same tiles are laid upside down', () => {
    const [jigsaw] = similarJigsaws();
    expectPicture(jigsaw);
    const flipped = jigsaw.layout
      .toReversed()
      .map((row) => row.map(({ id, rows }) => ({ id, rows: rows.toReversed() })));
    expect(join(arranged(jigsaw.tiles, flipped))).toLookLike(pictureOf(jigsaw).toReversed());
  });

  test('does not mix up two jigsaws whose tiles have the same ids and orientations', () => {
    for (const jigsaw of similarJigsaws()) {
      const upright = jigsaw.layout.flat().map(tileOf);
      expect(join(arranged(upright, jigsaw.layout))).toLookLike(pictureOf(jigsaw));
    }
  });

  test('changes neither its arrangement nor an earlier picture', () => {
    expect(join).toBePureOn(
      ...similarJigsaws().map(({ tiles, layout }) => [arranged(tiles, layout)]),
    );
  });
});
