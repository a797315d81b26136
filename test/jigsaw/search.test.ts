import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Grid } from '../../src/grid/grid';
import { InputError } from '../../src/grid/input-error';
import { assemble } from '../../src/jigsaw/assembly';
import { indexEdges } from '../../src/jigsaw/matching';
import { agreedArrangement, findArrangements } from '../../src/jigsaw/search';
import { Tile } from '../../src/jigsaw/vocabulary';

/** Four tiles that fit in reading order, two to a row. */
const TILES = [
  ['##.#.#', '#....#', '......', '#..#..', '#...#.', '###.#.'],
  ['#.#...', '#.....', '.....#', '......', '.....#', '.###..'],
  ['###.#.', '.....#', '......', '#..##.', '...#..', '.#.##.'],
  ['.###..', '#...##', '......', '.#..##', '......', '.##..#'],
].map((rows, n) => ({ id: n + 1, pixels: Grid.fromRows(rows) }));

// The search may be a generator, which does nothing until it is read.
const search = (tiles: Tile[], budget = 100_000) => [
  ...findArrangements(tiles, indexEdges(tiles), budget),
];

describe('findArrangements', () => {
  test('finds nothing in an empty box', () => {
    expect(search([])).toEqual([]);
  });

  test('finds an arrangement, in whatever order the tiles come', () => {
    fc.assert(
      fc.property(fc.shuffledSubarray(TILES, { minLength: 4 }), (tiles) => {
        expect(search(tiles)).not.toHaveLength(0);
      }),
      { numRuns: 20 },
    );
  });

  test('gives up if it may try fewer tiles than there are', () => {
    expect(() => search(TILES, 3)).toThrow(InputError);
  });
});

describe('agreedArrangement', () => {
  const assembled = (tiles: Tile[]) => assemble(tiles, indexEdges(tiles));

  test('gives back the only arrangement, even from a list that can be read just once', () => {
    const only = assembled(TILES);
    expect(agreedArrangement([only].values())).toBe(only);
  });

  test('refuses two arrangements whose corners have other ids', () => {
    const renamed = TILES.map((tile) => ({ ...tile, id: tile.id + 10 }));
    expect(() => agreedArrangement([assembled(TILES), assembled(renamed)])).toThrow(InputError);
  });
});
