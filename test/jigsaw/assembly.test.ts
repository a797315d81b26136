import { test } from '@jest/globals';
import fc from 'fast-check';
import { assemble, assembleFrom } from '../../src/jigsaw/assembly';
import { findCorners } from '../../src/jigsaw/corners';
import { indexEdges } from '../../src/jigsaw/matching';
import { placements } from '../../src/jigsaw/placement';
import { expectFinished } from '../support/arrangements';
import { expectSame, expectThat } from '../support/expect';
import { showSequence } from '../support/images';
import { anyJigsaw, drawTiles, idsOf } from '../support/jigsaws';
import { check, given } from '../support/property';
import { refusalOf } from '../support/refusal-of';

test('All eight starts, two from each corner, give the same jigsaw seen from another side', () => {
  check(
    fc.property(anyJigsaw(), (jigsaw) => {
      given({ tiles: jigsaw });
      const index = indexEdges(jigsaw.tiles);
      const starts = findCorners(jigsaw.tiles, index).flatMap((tile) =>
        placements(tile, {}, index),
      );
      expectSame('the number of placements of the corners at the top left', starts.length, 8);
      for (const start of starts) {
        given({ corner: `tile ${start.tile.id} under ${showSequence(start.orientation)}` });
        const arrangement = assembleFrom(start, jigsaw.tiles, index);
        expectFinished(arrangement, jigsaw);
        expectSame('the id of the tile at (0, 0)', arrangement.at(0, 0).tile.id, start.tile.id);
      }
    }),
    8,
  );
});

test('Any rectangle is assembled, and the list of tiles is left as it was', () => {
  check(
    fc.property(anyJigsaw(), (jigsaw) => {
      const tiles = [...jigsaw.tiles];
      expectFinished(assemble(tiles, indexEdges(tiles)), jigsaw);
      expectSame(
        '`tiles`, after assemble',
        idsOf(tiles),
        idsOf(jigsaw.tiles),
        (ids) => ids.join(', ') || 'empty',
      );
    }),
    20,
  );
});

test('Whichever tile is missing, the jigsaw is refused', () => {
  check(
    fc.property(anyJigsaw(), fc.nat(15), (jigsaw, lost) => {
      const tiles = jigsaw.tiles.toSpliced(lost % jigsaw.tiles.length, 1);
      given({ 'tiles, one short of a jigsaw': drawTiles(tiles) });
      const { message } = refusalOf(() => assemble(tiles, indexEdges(tiles)));
      expectThat("the error's message", message !== '', 'a reason', 'empty');
    }),
    30,
  );
});
