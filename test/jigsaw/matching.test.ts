import { test } from '@jest/globals';
import fc from 'fast-check';
import { edgesOf, orientationsOf } from '../../src/jigsaw/edges';
import {
  fitSideBySide,
  fitStacked,
  indexEdges,
  neighboursOf,
  possibleHashes,
} from '../../src/jigsaw/matching';
import { Tile } from '../../src/jigsaw/vocabulary';
import { expectMembers, expectSame } from '../support/expect';
import { anyTile } from '../support/images';
import { anyJigsaw, drawTiles, placesIn, tileOf } from '../support/jigsaws';
import { check, given } from '../support/property';

test('In a finished jigsaw, each tile fits the next one, and only in that order', () => {
  check(
    fc.property(anyJigsaw(), ({ layout }) => {
      const [[first, beside], [below]] = layout.map((row) => row.map(tileOf));
      given({ tiles: drawTiles([first, beside, below]) });
      const expectFit = (fit: typeof fitStacked, a: Tile, b: Tile, expected: boolean) =>
        expectSame(
          `${fit.name} of tiles ${a.id} and ${b.id}`,
          fit(edgesOf(a.pixels), edgesOf(b.pixels)),
          expected,
        );
      expectFit(fitSideBySide, first, beside, true);
      expectFit(fitSideBySide, beside, first, false);
      expectFit(fitStacked, first, below, true);
      expectFit(fitStacked, below, first, false);
    }),
    25,
  );
});

test('The possible hashes are those that the eight orientations bring to the top', () => {
  check(
    fc.property(anyTile(6), (tile) => {
      const tops = new Set(orientationsOf(tile).map(({ edges }) => edges.top));
      expectMembers('possibleHashes(tile)', possibleHashes(tile), [...tops]);
    }),
  );
});

test('The index lists each tile under its possible hashes, and under no other', () => {
  check(
    fc.property(anyJigsaw(['ambiguous-edges']), ({ tiles }) => {
      const listed = [...indexEdges(tiles)].flatMap(([hash, owners]) =>
        owners.map(({ id }) => `tile ${id} under ${hash}`),
      );
      const shown = tiles.flatMap((tile) =>
        possibleHashes(tile).map((hash) => `tile ${tile.id} under ${hash}`),
      );
      expectMembers('indexEdges(tiles)', listed, shown);
    }),
    25,
  );
});

test('However they are turned, neighbours are the tiles that touch in the finished jigsaw', () => {
  check(
    fc.property(anyJigsaw(), (jigsaw) => {
      const index = indexEdges(jigsaw.tiles);
      for (const { tile, neighbours } of placesIn(jigsaw)) {
        const yours = neighboursOf(tile, index).map(({ id }) => id);
        expectMembers(`the neighbours of tile ${tile.id}`, yours, neighbours);
      }
    }),
    25,
  );
});
