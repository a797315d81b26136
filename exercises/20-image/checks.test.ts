import { describe, test } from '@jest/globals';
import fc from 'fast-check';
import { Grid } from '../../src/grid/grid';
import { joinImage, joinWithBorders, removeBorder } from '../../src/jigsaw/image';
import { Arrangement, ORIENTATIONS, Tile } from '../../src/jigsaw/vocabulary';
import {
  anyImage,
  anyJigsaw,
  anySequence,
  check,
  expect,
  given,
  Jigsaw,
  jigsawOf,
  laid,
  LARGE_JIGSAWS,
  linesOf,
  moved,
  seed,
  showLaid,
  showSequence,
  similarJigsaws,
  tileOf,
  wholeOf,
} from '../../workshop/api';

/** The puzzle's tiles, each turned so that it shows its rows of `layout`. */
function arranged(tiles: Tile[], layout: Jigsaw['layout']): Arrangement {
  const wayOf = ({ id, rows }: Jigsaw['layout'][0][0]) => {
    const [tile] = tiles.filter((one) => one.id === id);
    const [way] = ORIENTATIONS.filter(
      (one) => linesOf(moved(tile.pixels, one)).join() === rows.join(),
    );
    return laid(tile, way);
  };
  const rows = layout.map((row) => row.map(wayOf));
  given({ tiles, 'laid like this': rows.map((row) => row.map(showLaid).join(', ')).join('\n') });
  return Grid.fromRows(rows);
}

describe('removeBorder', () => {
  test('keeps all of any rectangle but its outermost pixels', () => {
    check(
      fc.property(anyImage(3, 12), (image) => {
        const inside = linesOf(image)
          .slice(1, -1)
          .map((row) => row.slice(1, -1));
        expect(removeBorder(image)).toLookLike(Grid.fromRows(inside));
      }),
    );
  });

  test('changes neither its image nor an earlier result', () => {
    expect(removeBorder).toBePureOn(...similarJigsaws().map(({ tiles }) => [tiles[0].pixels]));
  });
});

describe.each([
  {
    name: 'joinWithBorders',
    join: joinWithBorders,
    expected: (jigsaw: Jigsaw) => wholeOf(jigsaw.layout),
  },
  { name: 'joinImage', join: joinImage, expected: (jigsaw: Jigsaw) => jigsaw.image },
])('$name', ({ join, expected }) => {
  function expectPicture(jigsaw: Jigsaw) {
    expect(join(arranged(jigsaw.tiles, jigsaw.layout))).toLookLike(expected(jigsaw));
  }

  test('gives back the picture that was cut up', () => {
    check(fc.property(anyJigsaw(), expectPicture), 5);
  });

  test.each(LARGE_JIGSAWS)('does so for $name', ({ build }) => expectPicture(build()));

  test.each([
    { size: 2, height: 11 },
    { size: 11, height: 2 },
  ])('does so for a strip of $size×$height tiles', (shape) => {
    expectPicture(jigsawOf({ seed, ...shape }));
  });

  test('follows any sequence, and not only the eight ORIENTATIONS', () => {
    check(
      fc.property(anySequence, (sequence) => {
        const [jigsaw] = similarJigsaws();
        // Any sequence, four times over, does nothing.
        const undone = [...sequence, ...sequence, ...sequence];
        const lay = ({ id, rows }: Jigsaw['layout'][0][0]) =>
          laid({ id, pixels: moved(Grid.fromRows(rows), undone) }, sequence);
        given({ 'every tile lies under': showSequence(sequence) });
        const arrangement = Grid.fromRows(jigsaw.layout.map((row) => row.map(lay)));
        expect(join(arrangement)).toLookLike(expected(jigsaw));
      }),
      15,
    );
  });

  test('gives the picture upside down when the same tiles are laid upside down', () => {
    const [jigsaw] = similarJigsaws();
    expectPicture(jigsaw);
    const flipped = jigsaw.layout
      .toReversed()
      .map((row) => row.map(({ id, rows }) => ({ id, rows: rows.toReversed() })));
    expect(join(arranged(jigsaw.tiles, flipped))).toLookLike(expected(jigsaw).toReversed());
  });

  test('does not mix up two jigsaws whose tiles have the same ids and orientations', () => {
    for (const jigsaw of similarJigsaws()) {
      const upright = jigsaw.layout.flat().map(tileOf);
      expect(join(arranged(upright, jigsaw.layout))).toLookLike(expected(jigsaw));
    }
  });

  test('changes neither its arrangement nor an earlier picture', () => {
    expect(join).toBePureOn(
      ...similarJigsaws().map(({ tiles, layout }) => [arranged(tiles, layout)]),
    );
  });
});
