import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { edgeHash, edgesOf, orientationsOf, reverseHash } from '../../src/jigsaw/edges';
import { applySequence } from '../../src/jigsaw/transforms';
import { Edges, Image, ORIENTATIONS, Sequence, Tile } from '../../src/jigsaw/vocabulary';
import { anyImage, anyPixel, anyTile, imageOf, showSequence } from '../support/images';
import { counting, lopsidedTile, tileOf } from '../support/jigsaw/tiles';
import '../support/matchers';
import { check, given } from '../support/property';

const anyEdge = (maxLength: number) =>
  fc.string({ unit: anyPixel, minLength: 1, maxLength, size: 'max' });

const showEdges = ({ top, right, bottom, left }: Edges) =>
  `top ${top}, right ${right}, bottom ${bottom}, left ${left}`;

const SQUARES = [
  ['##.', '...', '..#'],
  ['.#.', '#..', '##.'],
];

describe('edgeHash', () => {
  test('doubles with one more pixel, and adds 1 if that is #', () => {
    check(
      fc.property(anyEdge(31), anyPixel, (start, last) => {
        const shorter = edgeHash([...start]);
        given({ edge: start + last, 'your hash without its last pixel': shorter });
        expect(edgeHash([...start, last])).toBeLike(2 * shorter + (last === '#' ? 1 : 0));
      }),
      50,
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
    );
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
    const topAfter = (...sequence: Sequence) => edgeHash(applySequence(image, sequence).rows()[0]);
    const hashes = {
      top: topAfter('NoOp'),
      right: topAfter('Clockwise270'),
      bottom: topAfter('FlipVertical'),
      left: topAfter('FlipVertical', 'Clockwise90'),
    };
    expect(edgesOf(image)).toBeLike(hashes, showEdges);
  }

  test('hashes each edge of any rectangle as it would read at the top', () => {
    check(fc.property(anyImage(1, 12), expectEdges), 20);
  });

  test('hashes edges of 32 pixels', () => {
    expectEdges(imageOf(Array(32).fill('#'.repeat(32))));
  });

  test('changes neither its image nor an earlier result', () => {
    expect(edgesOf).toBePureOn(...SQUARES.map((rows) => [imageOf(rows)]));
  });
});

describe('orientationsOf', () => {
  function expectEdgesOfPixels(tile: Tile) {
    const ways = orientationsOf(tile);
    expect(ways.length).toBeLike(8, (count) => `${count} ways`);
    for (const { orientation, edges } of ways) {
      const describe = (all: Edges) => `${showEdges(all)} under ${showSequence(orientation)}`;
      expect(edges).toBeLike(edgesOf(applySequence(tile.pixels, orientation)), describe);
    }
  }

  test('gives the edges of the transformed pixels, in every orientation', () => {
    check(fc.property(anyTile(12), expectEdgesOfPixels), 15);
  });

  test.each([10, 32])('does so at a side of %i', (side) => {
    expectEdgesOfPixels(lopsidedTile(side));
  });

  test('gives all eight orientations even of a blank tile', () => {
    const ways = orientationsOf(tileOf({ id: 0, rows: ['...', '...', '...'] }));
    const effects = (all: readonly Sequence[]) =>
      all.map((one) => applySequence(counting(2, 2), one).rows().join(' / '));
    expect(effects(ways.map((way) => way.orientation))).toHaveSameMembers(effects(ORIENTATIONS));
  });

  test('holds the same tile object that it was given, not a copy', () => {
    const tile = tileOf({ id: 1, rows: SQUARES[0] });
    const holding = orientationsOf(tile).filter((way) => way.tile === tile);
    expect(holding.length).toBeLike(8, (count) => `${count} ways whose tile is the given object`);
  });

  test('changes neither its tile nor an earlier result', () => {
    expect(orientationsOf).toBePureOn(...SQUARES.map((rows) => [tileOf({ id: 1, rows })]));
  });
});
