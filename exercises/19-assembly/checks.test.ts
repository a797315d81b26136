import { describe, test } from '@jest/globals';
import fc from 'fast-check';
import { range } from '../../src/grid/grid';
import { assemble, assembleFrom } from '../../src/jigsaw/assembly';
import { findCorners } from '../../src/jigsaw/corners';
import { indexEdges } from '../../src/jigsaw/matching';
import { placements } from '../../src/jigsaw/placement';
import { Tile } from '../../src/jigsaw/vocabulary';
import {
  anyJigsaw,
  boxOf,
  check,
  expect,
  expectFinished,
  given,
  jigsawOf,
  LARGE_JIGSAWS,
  placesIn,
  seed,
  showLaid,
  similarJigsaws,
  tileOf,
  withBlankEdge,
} from '../../workshop/api';

function startsAmong(tiles: Tile[]) {
  const index = indexEdges(tiles);
  const corners = findCorners(tiles, index);
  return corners.flatMap((corner) => placements(corner, {}, index));
}

const assembled = (tiles: Tile[]) => assemble(tiles, indexEdges(tiles));

/** Tiles so large that no two of them match by chance. The ids are from 1000. */
const roomyJigsaw = (size: number, height: number) =>
  jigsawOf({ seed, size, height, tileSide: 30 });

/** Tiles of another jigsaw, with ids from 0. */
function strays(count: number): Tile[] {
  const { pieces } = jigsawOf({ seed: seed + 1, size: 2, tileSide: 30 });
  return pieces.slice(0, count).map(({ rows }, id) => tileOf({ id, rows }));
}

describe('assembleFrom', () => {
  test('gives the same jigsaw from all eight starts, even with a blank edge in it', () => {
    check(
      fc.property(anyJigsaw(), fc.nat(), (plain, nth) => {
        const jigsaw = withBlankEdge(plain, nth);
        const [index, starts] = [indexEdges(jigsaw.tiles), startsAmong(jigsaw.tiles)];
        expect(starts).toHaveLength(8);
        for (const start of starts) {
          given({
            tiles: jigsaw,
            corner: showLaid(start),
          });
          const arrangement = assembleFrom(start, jigsaw.tiles, index);
          expectFinished(arrangement, jigsaw);
          expect(arrangement.at(0, 0)).toBeLike({ tile: start.tile, edges: start.edges });
        }
      }),
      4,
    );
  });

  test('refuses a jigsaw that has lost a tile, from every corner that is left', () => {
    check(
      fc.property(anyJigsaw(), fc.nat(8), (jigsaw, nth) => {
        const lost = jigsaw.tiles[nth % jigsaw.tiles.length];
        const tiles = boxOf(jigsaw.tiles.filter((tile) => tile !== lost));
        for (const start of startsAmong(jigsaw.tiles).filter(({ tile }) => tile !== lost)) {
          given({
            tiles,
            corner: showLaid(start),
          });
          expect(() => assembleFrom(start, tiles, indexEdges(tiles))).toThrowInputError();
        }
      }),
      5,
    );
  });

  test.each([1, 2, 3])('refuses a jigsaw of 3×2 with %i left over, from the id 0', (count) => {
    const jigsaw = roomyJigsaw(3, 2);
    const tiles = [...jigsaw.tiles, ...strays(count)];
    const [start] = startsAmong(jigsaw.tiles);
    expect(() => assembleFrom(start, tiles, indexEdges(tiles))).toThrowInputError();
  });

  test.each(range(6))('refuses 3×2 tiles with a stray in place of tile number %i', (nth) => {
    const jigsaw = roomyJigsaw(3, 2);
    const tiles = jigsaw.tiles.with(nth, strays(1)[0]);
    for (const start of startsAmong(jigsaw.tiles).filter(({ tile }) => tiles.includes(tile))) {
      expect(() => assembleFrom(start, tiles, indexEdges(tiles))).toThrowInputError();
    }
  });

  test('changes neither its arguments nor an earlier arrangement', () => {
    const calls = similarJigsaws().map(({ tiles }) => [
      startsAmong(tiles)[0],
      tiles,
      indexEdges(tiles),
    ]);
    expect(assembleFrom).toBePureOn(...calls);
  });
});

describe('assemble', () => {
  test('assembles any rectangle', () => {
    check(
      fc.property(anyJigsaw(), (jigsaw) => expectFinished(assembled(jigsaw.tiles), jigsaw)),
      8,
    );
  });

  test.each([
    ...LARGE_JIGSAWS,
    { name: 'a strip of 2×13 tiles', build: () => jigsawOf({ seed, size: 2, height: 13 }) },
    {
      name: 'tiles of 3×4, whose count suits 2×6 too',
      build: () => jigsawOf({ seed, size: 3, height: 4 }),
    },
    {
      name: 'tiles of 2×8, whose count is a square',
      build: () => jigsawOf({ seed, size: 8, height: 2 }),
    },
  ])('assembles $name', ({ build }) => {
    const jigsaw = build();
    expectFinished(assembled(jigsaw.tiles), jigsaw);
  });

  test('does not mix up two jigsaws whose tiles have the same ids', () => {
    for (const jigsaw of similarJigsaws()) expectFinished(assembled(jigsaw.tiles), jigsaw);
  });

  test('refuses a jigsaw, whichever tile it has lost', () => {
    check(
      fc.property(anyJigsaw(), fc.nat(8), (jigsaw, lost) => {
        const tiles = boxOf(jigsaw.tiles.toSpliced(lost % jigsaw.tiles.length, 1));
        given({ 'tiles, one short of a jigsaw': tiles });
        expect(() => assembled(tiles)).toThrowInputError();
      }),
      12,
    );
  });

  test.each(range(9))('refuses 3×3 tiles with a stray in place of tile number %i', (nth) => {
    const tiles = roomyJigsaw(3, 3).tiles.with(nth, strays(1)[0]);
    expect(() => assembled(tiles)).toThrowInputError();
  });

  test('refuses two whole jigsaws in one box', () => {
    expect(() => assembled([...roomyJigsaw(2, 2).tiles, ...strays(4)])).toThrowInputError();
  });

  // A picture shows which tiles of a jigsaw are still there. Most have the count of a rectangle.
  test.each([
    '##. / ##. / #..',
    '### / ##. / #..',
    '### / #.# / ###',
    '### / ##. / ###',
    '##. / ### / .##',
    '##. / ##. / ..#',
    '### / ... / ###',
    '#### / ##.. / ....',
    '#### / #### / #...',
    '#### / ###. / ##..',
    '###. / #### / ##..',
    '##.# / ##.# / ....',
    '#### / #..# / ####',
  ])('refuses tiles that are left in the shape %s', (shape) => {
    const rows = shape.split(' / ');
    const jigsaw = jigsawOf({ seed, size: rows[0].length, height: 3, tileSide: 8 });
    const tiles = placesIn(jigsaw).flatMap(({ tile, x, y }) => (rows[y][x] === '#' ? [tile] : []));
    expect(() => assembled(tiles)).toThrowInputError();
    for (const start of startsAmong(tiles)) {
      expect(() => assembleFrom(start, tiles, indexEdges(tiles))).toThrowInputError();
    }
  });

  test.each([0, 1, 2])('refuses a box that holds %i of the tiles', (count) => {
    const tiles = similarJigsaws()[0].layout[0].slice(0, count).map(tileOf);
    expect(() => assembled(tiles)).toThrowInputError();
  });

  test('changes neither its arguments nor an earlier arrangement', () => {
    expect(assemble).toBePureOn(...similarJigsaws().map(({ tiles }) => [tiles, indexEdges(tiles)]));
  });
});
