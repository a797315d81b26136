import { test } from '@jest/globals';
import fc from 'fast-check';
import {
  cornerProduct,
  findCorners,
  isOuterEdge,
  outerEdges,
  roleOf,
} from '../../src/jigsaw/corners';
import { indexEdges, possibleHashes } from '../../src/jigsaw/matching';
import { expectMembers, expectSame } from '../support/expect';
import { anyJigsaw, idsOf, placesIn } from '../support/jigsaws';
import { check } from '../support/property';

test("A tile's role is that of its place in the finished jigsaw", () => {
  check(
    fc.property(anyJigsaw(), (jigsaw) => {
      const index = indexEdges(jigsaw.tiles);
      for (const { tile, x, y } of placesIn(jigsaw)) {
        const isAtSide = x === 0 || x === jigsaw.layout[0].length - 1;
        const isAtEnd = y === 0 || y === jigsaw.layout.length - 1;
        const role = ['interior', 'border', 'corner'][Number(isAtSide) + Number(isAtEnd)];
        expectSame<unknown>(`the role of tile ${tile.id}`, roleOf(tile, index), role);
      }
    }),
    25,
  );
});

test('Each side of a tile has a neighbour, or is an outer edge with two hashes', () => {
  check(
    fc.property(anyJigsaw(), (jigsaw) => {
      const index = indexEdges(jigsaw.tiles);
      for (const { tile, neighbours } of placesIn(jigsaw)) {
        const outer = possibleHashes(tile).filter((hash) => isOuterEdge(hash, index));
        const what = `how many hashes of tile ${tile.id}, with ${neighbours.length} neighbours, pass isOuterEdge`;
        expectSame(what, outer.length, 2 * (4 - neighbours.length));
        expectMembers(`the outerEdges of tile ${tile.id}`, outerEdges(tile, index), outer);
      }
    }),
    25,
  );
});

test('The corner product is exact, however the tiles are turned and shuffled', () => {
  check(
    fc.property(anyJigsaw(['large-ids']), (jigsaw) => {
      const corners = findCorners(jigsaw.tiles, indexEdges(jigsaw.tiles));
      const expected = placesIn(jigsaw).filter(({ neighbours }) => neighbours.length === 2);
      expectMembers('findCorners(tiles)', idsOf(corners), idsOf(expected.map(({ tile }) => tile)));
      expectSame(
        `the product of ${idsOf(corners).join(', ')}`,
        `${cornerProduct(corners)}`,
        `${jigsaw.cornerProduct}`,
        String,
      );
    }),
    25,
  );
});
