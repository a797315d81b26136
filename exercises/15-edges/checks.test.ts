import { describe, test } from '@jest/globals';
import fc from 'fast-check';
import { Grid } from '../../src/grid/grid';
import { edgeHash, edgesOf, orientationsOf, reverseHash } from '../../src/jigsaw/edges';
import { Edges, Image, Tile } from '../../src/jigsaw/vocabulary';
import {
  anyImage,
  anyPixel,
  anyTile,
  check,
  edgesRead,
  effectOf,
  expect,
  given,
  laid,
  lopsidedTile,
  showEdges,
  showSequence,
  tileOf,
} from '../../workshop/api';

const anyEdge = (maxLength: number) =>
  fc.string({ unit: anyPixel, minLength: 1, maxLength, size: 'max' });

const SQUARES = [
  ['##.', '...', '..#'],
  ['.#.', '#..', '##.'],
];

describe('edgeHash', () => {
  test('reads any edge as a binary number', () => {
    check(
      fc.property(anyEdge(32), (edge) => {
        expect(edgeHash([...edge])).toBeLike(edgesRead(Grid.fromRows([edge])).top);
      }),
      100,
    );
  });

  test('gives 2^32 - 1 for 32 pixels that are all #', () => {
    expect(edgeHash([...'#'.repeat(32)])).toBeLike(2 ** 32 - 1);
  });

  test('does not change its pixels', () => {
    expect(edgeHash).toBePureOn([[...'##.']], [[...'#...']]);
  });
});

describe('reverseHash', () => {
  test('gives the hash of the reversed pixels', () => {
    check(
      fc.property(anyEdge(32), (edge) => {
        const hash = edgeHash([...edge]);
        given({ edge, hash, length: edge.length });
        expect(reverseHash(hash, edge.length)).toBeLike(edgeHash([...edge].reverse()));
      }),
      100,
    );
  });

  test('keeps an edge of nothing but # as it is, at every length', () => {
    for (let length = 1; length <= 32; length++) {
      expect(reverseHash(2 ** length - 1, length)).toBeLike(2 ** length - 1);
    }
  });

  test('moves a single # to the other end, at every length', () => {
    for (let length = 1; length <= 32; length++) {
      const describe = (hash: number) => `${hash} at length ${length}`;
      expect(reverseHash(1, length)).toBeLike(2 ** (length - 1), describe);
      expect(reverseHash(2 ** (length - 1), length)).toBeLike(1, describe);
    }
  });

  test('does not mix up hash 11 at length 4 with hash 1 at length 14, or the like', () => {
    const reversed = [
      reverseHash(11, 4),
      reverseHash(1, 14),
      reverseHash(41, 14),
      reverseHash(11, 14),
      reverseHash(14, 11),
    ];
    expect(reversed).toBeLike([13, 8192, 9472, 13312, 896]);
  });
});

describe('edgesOf', () => {
  function expectEdges(image: Image) {
    expect(edgesOf(image)).toBeLike(edgesRead(image), showEdges);
  }

  test('hashes each edge of any rectangle', () => {
    check(fc.property(anyImage(1, 12), expectEdges));
  });

  test('hashes an image of one row, or one column', () => {
    for (const rows of [['#'], ['##.'], ['#', '#', '.']]) expectEdges(Grid.fromRows(rows));
  });

  test('hashes edges of 32 pixels', () => {
    expectEdges(Grid.fromRows(Array(32).fill('#'.repeat(32))));
  });

  test('changes neither its image nor an earlier result', () => {
    expect(edgesOf).toBePureOn(...SQUARES.map((rows) => [Grid.fromRows(rows)]));
  });
});

describe('orientationsOf', () => {
  function expectEdgesOfPixels(tile: Tile) {
    const ways = orientationsOf(tile);
    expect(ways.length).toBeLike(8, (count) => `${count} ways`);
    const different = new Set(ways.map((way) => effectOf(way.orientation)));
    expect(different.size).toBeLike(8, (count) => `${count} different orientations`);
    for (const { orientation, edges } of ways) {
      const describe = (all: Edges) => `${showEdges(all)} under ${showSequence(orientation)}`;
      expect(edges).toBeLike(laid(tile, orientation).edges, describe);
    }
  }

  test('gives the edges of the transformed pixels, in every orientation', () => {
    check(fc.property(anyTile(12), expectEdgesOfPixels), 15);
  });

  test.each([10, 16, 17, 31, 32])('does so at a side of %i', (side) => {
    expectEdgesOfPixels(lopsidedTile(side));
  });

  test('gives all eight orientations even of a blank tile', () => {
    expectEdgesOfPixels(tileOf({ id: 0, rows: ['...', '...', '...'] }));
  });

  test('changes neither its tile nor an earlier result', () => {
    expect(orientationsOf).toBePureOn(...SQUARES.map((rows) => [tileOf({ id: 1, rows })]));
  });
});
