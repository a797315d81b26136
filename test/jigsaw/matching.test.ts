import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { edgesOf, orientationsOf } from '../../src/jigsaw/edges';
import {
  fitSideBySide,
  fitStacked,
  indexEdges,
  neighboursOf,
  possibleHashes,
} from '../../src/jigsaw/matching';
import { anyTile } from '../support/images';
import { anyJigsaw, placesIn, sortedIds, tileOf } from '../support/jigsaws';
import { check } from '../support/property';

test('In a finished jigsaw, each tile fits the next one, and only in that order', () => {
  check(
    fc.property(anyJigsaw(), ({ layout }) => {
      const [[first, beside], [below]] = layout.map((row) =>
        row.map((piece) => edgesOf(tileOf(piece).pixels)),
      );
      expect([fitSideBySide(first, beside), fitSideBySide(beside, first)]).toEqual([true, false]);
      expect([fitStacked(first, below), fitStacked(below, first)]).toEqual([true, false]);
    }),
    25,
  );
});

test('The possible hashes are those that the eight orientations bring to the top', () => {
  check(
    fc.property(anyTile(6), (tile) => {
      const tops = new Set(orientationsOf(tile).map(({ edges }) => edges.top));
      expect(possibleHashes(tile).toSorted()).toEqual([...tops].sort());
    }),
  );
});

test('The index lists each tile under its possible hashes, and under no other', () => {
  check(
    fc.property(anyJigsaw(['ambiguous-edges']), ({ tiles }) => {
      const listed = [...indexEdges(tiles)].flatMap(([hash, owners]) =>
        owners.map(({ id }) => `${hash}: ${id}`),
      );
      const shown = tiles.flatMap((tile) =>
        possibleHashes(tile).map((hash) => `${hash}: ${tile.id}`),
      );
      expect(listed.sort()).toEqual(shown.sort());
    }),
    25,
  );
});

test('However they are turned, neighbours are the tiles that touch in the finished jigsaw', () => {
  check(
    fc.property(anyJigsaw(), (jigsaw) => {
      const index = indexEdges(jigsaw.tiles);
      for (const { tile, neighbours } of placesIn(jigsaw)) {
        expect(sortedIds(neighboursOf(tile, index))).toEqual(neighbours);
      }
    }),
    25,
  );
});
