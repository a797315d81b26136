import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { assemble, assembleFrom } from '../../src/jigsaw/assembly';
import { findCorners } from '../../src/jigsaw/corners';
import { indexEdges } from '../../src/jigsaw/matching';
import { placements } from '../../src/jigsaw/placement';
import { Tile } from '../../src/jigsaw/vocabulary';
import { expectFinished } from '../support/arrangements';
import { showSequence } from '../support/images';
import { boxOf, tileOf } from '../support/jigsaw/tiles';
import {
  anyJigsaw,
  jigsawOf,
  LARGE_JIGSAWS,
  similarJigsaws,
  withBlankEdge,
} from '../support/jigsaws';
import '../support/matchers';
import { check, given, seed } from '../support/property';

function startsAmong(tiles: Tile[]) {
  const index = indexEdges(tiles);
  const corners = findCorners(tiles, index);
  return corners.flatMap((corner) => placements(corner, {}, index));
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
            corner: `tile ${start.tile.id} under ${showSequence(start.orientation)}`,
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
            corner: `tile ${start.tile.id} under ${showSequence(start.orientation)}`,
          });
          expect(() => assembleFrom(start, tiles, indexEdges(tiles))).toThrowInputError();
        }
      }),
      5,
    );
  });

  test.each([1, 3])('refuses a jigsaw of 3×2 with %i left over, from the id 0', (count) => {
    const jigsaw = jigsawOf({ seed, size: 3, height: 2, tileSide: 30 });
    const others = jigsawOf({ seed: seed + 1, size: 2, tileSide: 30 }).pieces.slice(0, count);
    const tiles = [...jigsaw.tiles, ...others.map(({ rows }, id) => tileOf({ id, rows }))];
    const [start] = startsAmong(jigsaw.tiles);
    expect(() => assembleFrom(start, tiles, indexEdges(tiles))).toThrowInputError();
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
  const assembled = (tiles: Tile[]) => assemble(tiles, indexEdges(tiles));

  test('assembles any rectangle', () => {
    check(
      fc.property(anyJigsaw(), (jigsaw) => expectFinished(assembled(jigsaw.tiles), jigsaw)),
      8,
    );
  });

  test.each([
    ...LARGE_JIGSAWS,
    { name: 'a strip of 2×13 tiles', build: () => jigsawOf({ seed, size: 2, height: 13 }) },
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

  test.each([0, 1, 2])('refuses a box that holds %i of the tiles', (count) => {
    const tiles = similarJigsaws()[0].layout[0].slice(0, count).map(tileOf);
    expect(() => assembled(tiles)).toThrowInputError();
  });

  test('changes neither its arguments nor an earlier arrangement', () => {
    expect(assemble).toBePureOn(...similarJigsaws().map(({ tiles }) => [tiles, indexEdges(tiles)]));
  });
});
