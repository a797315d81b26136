import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Grid } from '../../src/grid/grid';
import { orientationsOf } from '../../src/jigsaw/edges';
import { joinImage, joinWithBorders, removeBorder } from '../../src/jigsaw/image';
import { applySequence } from '../../src/jigsaw/transforms';
import { Arrangement } from '../../src/jigsaw/vocabulary';
import { anyImage, anySequence, drawn } from '../support/images';
import { anyJigsaw, Jigsaw, wholeOf } from '../support/jigsaws';
import { check } from '../support/property';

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

test('It makes no difference whether the border goes before a transform or after', () => {
  check(
    fc.property(anyImage(3, 7), anySequence, (image, sequence) => {
      const inner = removeBorder(image);
      expect([inner.width, inner.height]).toEqual([image.width - 2, image.height - 2]);
      expect(drawn(removeBorder(applySequence(image, sequence)))).toBe(
        drawn(applySequence(inner, sequence)),
      );
    }),
  );
});

test('Joining with borders shows every tile whole', () => {
  check(
    fc.property(anyJigsaw([], 3), (jigsaw) => {
      expect(drawn(joinWithBorders(finished(jigsaw)))).toBe(wholeOf(jigsaw).join('\n'));
    }),
    15,
  );
});

test('Joining without borders gives back the picture that was cut up', () => {
  check(
    fc.property(anyJigsaw([], 3), (jigsaw) => {
      expect(drawn(joinImage(finished(jigsaw)))).toBe(jigsaw.image.join('\n'));
    }),
    15,
  );
});
