import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { workedTiles } from '../../features/jigsaw/steps/words';
import { Grid } from '../../src/grid/grid';
import { cornerProduct, findCorners, outerEdges, roleOf } from '../../src/jigsaw/corners';
import { indexEdges } from '../../src/jigsaw/matching';

/** The nine tiles of the worked jigsaw, which the lesson shows. */
const worked = workedTiles();

/** Tiles that all look alike, so that each is a neighbour of every other. */
const twins = (...ids: number[]) =>
  ids.map((id) => ({ id, pixels: Grid.fromRows(['##.', '...', '..#']) }));

describe('roleOf', () => {
  test.each([
    { others: [], role: undefined },
    { others: [2, 3], role: 'corner' },
    { others: [2, 3, 4], role: 'border' },
    { others: [2, 3, 4, 5], role: 'interior' },
    { others: [2, 3, 4, 5, 6], role: undefined },
  ])('is $role with the neighbours $others', ({ others, role }) => {
    const tiles = twins(1, ...others);
    expect(roleOf(tiles[0], indexEdges(tiles))).toBe(role);
  });
});

describe('findCorners', () => {
  test('finds four in the worked jigsaw', () => {
    const ids = findCorners(worked, indexEdges(worked)).map(({ id }) => id);
    expect(ids.toSorted()).toEqual([1213, 1951, 2971, 3079]);
  });

  test('gives every corner, even if there are not four', () => {
    const tiles = twins(1, 2, 3);
    expect(findCorners(tiles, indexEdges(tiles))).toHaveLength(3);
  });
});

describe('outerEdges', () => {
  test('gives every hash of a tile that is alone, once', () => {
    const tiles = twins(1);
    expect(outerEdges(tiles[0], indexEdges(tiles)).toSorted()).toEqual([1, 3, 4, 6]);
  });
});

describe('cornerProduct', () => {
  test('can be divided by each id, with nothing left over', () => {
    const anyIds = fc.uniqueArray(fc.integer({ min: 1 }), { minLength: 4, maxLength: 4 });
    fc.assert(
      fc.property(anyIds, (ids) => {
        const product = cornerProduct(twins(...ids));
        expect(ids.map((id) => product % BigInt(id))).toEqual([0n, 0n, 0n, 0n]);
      }),
    );
  });
});
