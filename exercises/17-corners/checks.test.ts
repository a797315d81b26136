import { describe, test } from '@jest/globals';
import fc from 'fast-check';
import {
  cornerProduct,
  findCorners,
  isOuterEdge,
  outerEdges,
  roleOf,
} from '../../src/jigsaw/corners';
import { indexEdges, neighboursOf, possibleHashes } from '../../src/jigsaw/matching';
import { Role } from '../../src/jigsaw/vocabulary';
import {
  anyBox,
  anyJigsaw,
  boxOf,
  check,
  expect,
  given,
  idsOf,
  Jigsaw,
  jigsawOf,
  LARGE_JIGSAWS,
  placesIn,
  seed,
  similarJigsaws,
  tileOf,
  withBlankEdge,
} from '../../workshop/api';

const tileAndIndex = () =>
  similarJigsaws().flatMap(({ tiles }) => tiles.map((tile) => [tile, indexEdges(tiles)]));

describe('in a jigsaw', () => {
  function expectPlaces(jigsaw: Jigsaw) {
    const index = indexEdges(jigsaw.tiles);
    const corners = [];
    for (const { tile, x, y, neighbours } of placesIn(jigsaw)) {
      const isAtSide = x === 0 || x === jigsaw.layout[0].length - 1;
      const isAtEnd = y === 0 || y === jigsaw.layout.length - 1;
      const role = ['interior', 'border', 'corner'][Number(isAtSide) + Number(isAtEnd)];
      if (isAtSide && isAtEnd) corners.push(tile);
      expect(roleOf(tile, index)).toBeLike(role, (is) => `the role ${is} for tile ${tile.id}`);
      expect(outerEdges(tile, index).length).toBeLike(
        2 * (4 - neighbours.length),
        (count) => `${count} outer hashes for tile ${tile.id}`,
      );
    }
    expect(idsOf(findCorners(jigsaw.tiles, index))).toHaveSameMembers(idsOf(corners), String);
    expect(cornerProduct(corners)).toBeLike(jigsaw.cornerProduct);
  }

  test('roles, outer edges and corners are those of the finished picture', () => {
    check(fc.property(anyJigsaw(), expectPlaces), 8);
  });

  test.each(LARGE_JIGSAWS)('that holds for $name', ({ build }) => expectPlaces(build()));
});

describe('roleOf', () => {
  test('goes by the number of neighbours alone, whatever the tiles', () => {
    const roles: (Role | undefined)[] = [undefined, undefined, 'corner', 'border', 'interior'];
    check(
      fc.property(anyBox, (box) => {
        const [tile] = box;
        // The same tile is asked about again, with fewer and fewer tiles in the index.
        for (let count = box.length; count > 0; count--) {
          const indexed = boxOf(box.slice(0, count));
          const index = indexEdges(indexed);
          const neighbours = neighboursOf(tile, index).length;
          given({ indexed, [`neighbours of tile ${tile.id}`]: neighbours });
          expect(roleOf(tile, index)).toBeLike(roles[neighbours]);
        }
      }),
    );
  });

  test('changes neither its tile nor the index', () => {
    expect(roleOf).toBePureOn(...tileAndIndex());
  });
});

describe('findCorners', () => {
  test('counts a neighbour that shares only a blank edge', () => {
    check(
      fc.property(anyJigsaw(), fc.nat(), (plain, nth) => {
        const jigsaw = withBlankEdge(plain, nth);
        given({ tiles: jigsaw });
        const corners = placesIn(jigsaw).filter(({ neighbours }) => neighbours.length === 2);
        const yours = findCorners(jigsaw.tiles, indexEdges(jigsaw.tiles));
        expect(idsOf(yours)).toHaveSameMembers(idsOf(corners.map(({ tile }) => tile)), String);
      }),
      6,
    );
  });

  test('finds all eight corners of two jigsaws in one box', () => {
    const tiles = [seed, seed + 1]
      .flatMap((seed) => jigsawOf({ seed, size: 2, tileSide: 30 }).pieces)
      .map(({ rows }, id) => tileOf({ id, rows }));
    expect(idsOf(findCorners(tiles, indexEdges(tiles)))).toHaveSameMembers(idsOf(tiles), String);
  });

  test('picks just those of the given tiles whose role is corner', () => {
    check(
      fc.property(anyBox, (indexed) => {
        const [index, tiles] = [indexEdges(indexed), indexed.slice(1)];
        given({ indexed, tiles: idsOf(tiles).join(', ') || 'none' });
        const roles = tiles.map((tile) => roleOf(tile, index));
        const corners = tiles.filter((_, n) => roles[n] === 'corner');
        expect(idsOf(findCorners(tiles, index))).toHaveSameMembers(idsOf(corners), String);
      }),
    );
  });

  test('changes neither its arguments nor an earlier result', () => {
    expect(findCorners).toBePureOn(
      ...similarJigsaws().map(({ tiles }) => [tiles, indexEdges(tiles)]),
    );
  });
});

describe('isOuterEdge and outerEdges', () => {
  test('an edge is outer just when no other tile can show it, even a blank one', () => {
    check(
      fc.property(anyBox, (box) => {
        const [tile] = box;
        for (const indexed of [box, boxOf(box.slice(0, 2))]) {
          given({ indexed, 'asked about': `tile ${tile.id}` });
          const index = indexEdges(indexed);
          const taken = indexed.slice(1).flatMap((other) => possibleHashes(other));
          const outer = possibleHashes(tile).filter((hash) => !taken.includes(hash));
          for (const hash of possibleHashes(tile)) {
            expect(isOuterEdge(hash, index)).toBeLike(
              outer.includes(hash),
              (is) => `${is} for ${hash}`,
            );
          }
          expect(outerEdges(tile, index)).toHaveSameMembers(outer);
        }
      }),
    );
  });

  test('isOuterEdge does not change the index', () => {
    const [{ tiles }] = similarJigsaws();
    const index = indexEdges(tiles);
    expect(isOuterEdge).toBePureOn(...possibleHashes(tiles[0]).map((hash) => [hash, index]));
  });

  test('outerEdges changes neither its arguments nor an earlier result', () => {
    expect(outerEdges).toBePureOn(...tileAndIndex());
  });
});

describe('cornerProduct', () => {
  const cornersWith = (ids: number[]) =>
    ids.map((id) => tileOf({ id, rows: ['...', '...', '...'] }));

  test.each([
    { ids: [3, 0, 5, 7], product: '0' },
    { ids: [0, 3, 5, 7], product: '0' },
    { ids: [100_000_001, 100_000_003, 1, 3], product: '30000001200000009' },
    { ids: [999_999_999_999_999, 2 ** 32, 10, 1], product: '42949672959999957050327040' },
  ])('multiplies $ids exactly', ({ ids, product }) => {
    expect(cornerProduct(cornersWith(ids))).toBeLike(BigInt(product));
  });

  test('multiplies any four ids exactly', () => {
    const anyId = fc.oneof(fc.nat(9_999), fc.nat(99_999_999), fc.nat(999_999_999_999_999));
    check(
      fc.property(fc.uniqueArray(anyId, { minLength: 4, maxLength: 4 }), (ids) => {
        const [a, b, c, d] = ids.map(BigInt);
        expect(cornerProduct(cornersWith(ids))).toBeLike(a * b * c * d);
      }),
    );
  });

  test('does not change its corners', () => {
    expect(cornerProduct).toBePureOn([cornersWith([7, 3, 11, 5])], [cornersWith([9, 8, 2, 10])]);
  });
});
