import { describe, test } from '@jest/globals';
import fc from 'fast-check';
import { range } from '../../src/grid/grid';
import {
  fitSideBySide,
  fitStacked,
  indexEdges,
  neighboursOf,
  possibleHashes,
} from '../../src/jigsaw/matching';
import { ORIENTATIONS, Tile } from '../../src/jigsaw/vocabulary';
import {
  anyBox,
  anyJigsaw,
  anyTile,
  boxOf,
  check,
  expect,
  given,
  idsOf,
  Jigsaw,
  laid,
  LARGE_JIGSAWS,
  lopsidedTile,
  placesIn,
  similarJigsaws,
  tileOf,
} from '../../workshop/api';

describe('fitSideBySide and fitStacked', () => {
  const anyHash = fc.constantFrom(0, 1, 3, 6, 512, 1025, 2 ** 31, 2 ** 31 + 1, 2 ** 32 - 1);
  const anyEdges = fc.record(
    { top: anyHash, right: anyHash, bottom: anyHash, left: anyHash },
    { noNullPrototype: true },
  );

  test('tiles fit whenever the edges that touch are equal, even blank ones', () => {
    check(
      fc.property(anyEdges, anyEdges, anyHash, (one, other, hash) => {
        given({ 'the hash of both edges that touch': hash });
        expect(fitSideBySide({ ...one, right: hash }, { ...other, left: hash })).toBeLike(true);
        expect(fitStacked({ ...one, bottom: hash }, { ...other, top: hash })).toBeLike(true);
      }),
    );
  });

  test('tiles never fit if the edges that touch differ', () => {
    check(
      fc.property(anyEdges, anyEdges, anyHash, anyHash, (one, other, a, b) => {
        fc.pre(a !== b);
        given({ 'the hashes of the edges that touch': [a, b] });
        expect(fitSideBySide({ ...one, right: a }, { ...other, left: b })).toBeLike(false);
        expect(fitStacked({ ...one, bottom: a }, { ...other, top: b })).toBeLike(false);
      }),
      200,
    );
  });

  test('neither function changes its arguments', () => {
    const edges = () => ({ top: 1, right: 2, bottom: 3, left: 4 });
    for (const fit of [fitSideBySide, fitStacked]) expect(fit).toBePureOn([edges(), edges()]);
  });
});

describe('possibleHashes', () => {
  function expectTops(tile: Tile) {
    const tops = new Set(ORIENTATIONS.map((way) => laid(tile, way).edges.top));
    expect(possibleHashes(tile)).toHaveSameMembers(tops);
  }

  test('gives the hashes that the eight orientations bring to the top', () => {
    check(fc.property(anyTile(6), expectTops));
  });

  test.each([10, 17, 31, 32])('does so at a side of %i', (side) => expectTops(lopsidedTile(side)));

  test('changes neither its tile nor an earlier result', () => {
    expect(possibleHashes).toBePureOn(...similarJigsaws().map(({ tiles }) => [tiles[0]]));
  });
});

describe('indexEdges', () => {
  function expectIndexed(tiles: Tile[]) {
    const entry = (id: number, hash: number) => `tile ${id} under ${JSON.stringify(hash)}`;
    const index = indexEdges(tiles);
    const listed = [...index].flatMap(([hash, owners]) => owners.map(({ id }) => entry(id, hash)));
    const shown = tiles.flatMap((tile) => possibleHashes(tile).map((hash) => entry(tile.id, hash)));
    expect(listed).toHaveSameMembers(shown, String);
    expect(index.keys()).toHaveSameMembers(new Set(tiles.flatMap((tile) => possibleHashes(tile))));
  }

  test('lists each tile under its possible hashes, and has no other hash', () => {
    check(fc.property(anyBox, expectIndexed));
  });

  test.each(LARGE_JIGSAWS)('does so for $name', ({ build }) => expectIndexed(build().tiles));

  test('holds the same tile objects that it was given, not copies', () => {
    const [{ tiles }] = similarJigsaws();
    const listed = new Set([...indexEdges(tiles).values()].flat());
    expect(idsOf(tiles.filter((tile) => listed.has(tile)))).toBeLike(idsOf(tiles));
  });

  test('changes neither its tiles nor an earlier index', () => {
    expect(indexEdges).toBePureOn(...similarJigsaws().map(({ tiles }) => [tiles]));
  });
});

describe('neighboursOf', () => {
  const showIds = (tile: Tile) => (id: number) => `${id} beside ${tile.id}`;

  function expectThoseThatTouch(jigsaw: Jigsaw) {
    const index = indexEdges(jigsaw.tiles);
    for (const { tile, neighbours } of placesIn(jigsaw)) {
      const yours = neighboursOf(tile, index).map(({ id }) => id);
      expect(yours).toHaveSameMembers(neighbours, showIds(tile));
    }
  }

  test('gives the tiles that touch in the finished jigsaw, however they are turned', () => {
    check(fc.property(anyJigsaw(), expectThoseThatTouch), 8);
  });

  test.each(LARGE_JIGSAWS)('does so for $name', ({ build }) => expectThoseThatTouch(build()));

  test('gives each other tile of the index with a hash in common, once', () => {
    check(
      fc.property(anyBox, fc.nat(), (box, nth) => {
        const tile = box[nth % box.length];
        const hashes = possibleHashes(tile);
        // The same tile is asked about again, with fewer tiles in the index.
        for (const tiles of [box, boxOf(box.filter((one, n) => one === tile || n % 2 === 0))]) {
          given({ indexed: tiles });
          const sharing = tiles
            .filter((other) => other !== tile)
            .filter((other) => possibleHashes(other).some((hash) => hashes.includes(hash)));
          const yours = neighboursOf(tile, indexEdges(tiles)).map(({ id }) => id);
          expect(yours).toHaveSameMembers(
            sharing.map(({ id }) => id),
            showIds(tile),
          );
        }
      }),
    );
  });

  test('gives all of 50 tiles that look alike', () => {
    const tiles = range(50).map((id) => tileOf({ id, rows: ['##.', '...', '..#'] }));
    const yours = neighboursOf(tiles[7], indexEdges(tiles));
    expect(idsOf(yours)).toHaveSameMembers(idsOf(tiles.toSpliced(7, 1)), String);
  });

  test('changes neither the index nor an earlier result', () => {
    expect(neighboursOf).toBePureOn(
      ...similarJigsaws().flatMap(({ tiles }) => tiles.map((tile) => [tile, indexEdges(tiles)])),
    );
  });
});
