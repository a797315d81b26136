import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Grid } from '../../src/grid/grid';
import { InputError } from '../../src/grid/input-error';
import { assemble, assembleFrom } from '../../src/jigsaw/assembly';
import { indexEdges } from '../../src/jigsaw/matching';
import { placements } from '../../src/jigsaw/placement';
import { Arrangement } from '../../src/jigsaw/vocabulary';

/** Four tiles that fit in reading order, two to a row. */
const TILES = [
  ['##.#.#', '#....#', '......', '#..#..', '#...#.', '###.#.'],
  ['#.#...', '#.....', '.....#', '......', '.....#', '.###..'],
  ['###.#.', '.....#', '......', '#..##.', '...#..', '.#.##.'],
  ['.###..', '#...##', '......', '.#..##', '......', '.##..#'],
].map((rows, n) => ({ id: n + 1, pixels: Grid.fromRows(rows) }));

const idsIn = (jigsaw: Arrangement) => jigsaw.rows().map((row) => row.map(({ tile }) => tile.id));

describe('assembleFrom', () => {
  test('swaps rows and columns when the corner lies its other way', () => {
    const index = indexEdges(TILES);
    const [one, other] = placements(TILES[0], {}, index);
    const [topRow] = idsIn(assembleFrom(one, TILES, index));
    const firstColumn = idsIn(assembleFrom(other, TILES, index)).map((row) => row[0]);
    expect(firstColumn).toEqual(topRow);
  });
});

describe('assemble', () => {
  test('puts tiles 1 and 4 at opposite corners, in whatever order the tiles come', () => {
    fc.assert(
      fc.property(fc.shuffledSubarray(TILES, { minLength: 4 }), (tiles) => {
        const ids = idsIn(assemble(tiles, indexEdges(tiles))).flat();
        expect(ids.toReversed()[ids.indexOf(1)]).toBe(4);
      }),
      { numRuns: 20 },
    );
  });

  test.each([0, 1, 2, 3])('refuses a box with only %i of the four tiles', (count) => {
    const tiles = TILES.slice(0, count);
    expect(() => assemble(tiles, indexEdges(tiles))).toThrow(InputError);
  });
});
