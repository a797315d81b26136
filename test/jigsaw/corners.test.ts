import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  cornerProduct,
  findCorners,
  isOuterEdge,
  outerEdges,
  roleOf,
} from '../../src/jigsaw/corners';
import { indexEdges, possibleHashes } from '../../src/jigsaw/matching';
import { anyJigsaw, placesIn } from '../support/jigsaws';
import { check } from '../support/property';

test('A w×h jigsaw has 4 corners, (w − 2)(h − 2) interior tiles, and border tiles between', () => {
  check(
    fc.property(anyJigsaw(), ({ tiles, layout }) => {
      const index = indexEdges(tiles);
      const count = (role: string) => tiles.filter((tile) => roleOf(tile, index) === role).length;
      const [across, down] = [layout[0].length - 2, layout.length - 2];
      expect(count('corner')).toBe(4);
      expect(count('border')).toBe(2 * (across + down));
      expect(count('interior')).toBe(across * down);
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
        expect(outer).toHaveLength(2 * (4 - neighbours.length));
        expect(outerEdges(tile, index).toSorted()).toEqual(outer.sort());
      }
    }),
    25,
  );
});

test('The corner product is exact, however the tiles are turned and shuffled', () => {
  check(
    fc.property(anyJigsaw(['large-ids']), (jigsaw) => {
      const product = cornerProduct(findCorners(jigsaw.tiles, indexEdges(jigsaw.tiles)));
      // As text, because Jest cannot always send a bigint from one process to another.
      expect(`${product}`).toBe(`${jigsaw.cornerProduct}`);
    }),
    25,
  );
});
