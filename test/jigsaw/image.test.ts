import { test } from '@jest/globals';
import fc from 'fast-check';
import { Grid } from '../../src/grid/grid';
import { orientationsOf } from '../../src/jigsaw/edges';
import { joinImage, joinWithBorders, removeBorder } from '../../src/jigsaw/image';
import { applySequence } from '../../src/jigsaw/transforms';
import { Arrangement, OrientedTile } from '../../src/jigsaw/vocabulary';
import { expectPicture, expectSame } from '../support/expect';
import { anyImage, anySequence, drawn, imageOf, showSequence } from '../support/images';
import { anyJigsaw, Jigsaw, wholeOf } from '../support/jigsaws';
import { check, given } from '../support/property';

/** The puzzle's tiles, each turned back to the way in which it was cut. */
function finished({ layout, tiles }: Jigsaw): Arrangement {
  const ways = tiles.flatMap((tile) => orientationsOf(tile));
  const wayOf = (id: number, picture: string) =>
    ways.filter(
      ({ tile, orientation }) =>
        tile.id === id && drawn(applySequence(tile.pixels, orientation)) === picture,
    )[0];
  return Grid.fromRows(layout.map((row) => row.map(({ id, rows }) => wayOf(id, rows.join('\n')))));
}

/** Shows the arrangement if the property fails. */
function givenFinished(jigsaw: Jigsaw): Arrangement {
  const arrangement = finished(jigsaw);
  const showLaid = ({ tile, orientation }: OrientedTile) =>
    `${tile.id} ${showSequence(orientation)}`;
  given({
    tiles: jigsaw,
    'laid like this': arrangement
      .rows()
      .map((row) => row.map(showLaid).join('   '))
      .join('\n'),
  });
  return arrangement;
}

test('It makes no difference whether the border goes before a transform or after', () => {
  check(
    fc.property(anyImage(3, 7), anySequence, (image, sequence) => {
      given({ image });
      const inner = removeBorder(image);
      const size = [inner.width, inner.height];
      expectSame(
        'the size of removeBorder(image)',
        size,
        [image.width - 2, image.height - 2],
        ([w, h]) => `${w} wide, ${h} high`,
      );
      const moved = imageOf(applySequence(image, sequence).rows());
      given({ [`after ${showSequence(sequence)}`]: moved });
      expectPicture(
        'removeBorder of the second, which should be your result for the first, transformed',
        removeBorder(moved).rows(),
        applySequence(inner, sequence).rows(),
      );
    }),
  );
});

test('Joining with borders shows every tile whole', () => {
  check(
    fc.property(anyJigsaw([], 3), (jigsaw) => {
      expectPicture(
        'joinWithBorders',
        joinWithBorders(givenFinished(jigsaw)).rows(),
        wholeOf(jigsaw),
      );
    }),
    15,
  );
});

test('Joining without borders gives back the picture that was cut up', () => {
  check(
    fc.property(anyJigsaw([], 3), (jigsaw) => {
      expectPicture('joinImage', joinImage(givenFinished(jigsaw)).rows(), jigsaw.image);
    }),
    15,
  );
});
