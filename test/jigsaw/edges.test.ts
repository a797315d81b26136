import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { edgeHash, edgesOf, orientationsOf, reverseHash } from '../../src/jigsaw/edges';
import { applySequence } from '../../src/jigsaw/transforms';
import { anyPixel, anyTile } from '../support/images';
import { check } from '../support/property';

const anyEdge = (maxLength: number) =>
  fc.string({ unit: anyPixel, minLength: 1, maxLength, size: 'max' });

test('One more pixel doubles the hash, and adds 1 if it is #', () => {
  check(
    fc.property(anyEdge(31), (edge) => {
      expect(edgeHash([...edge, '.'])).toBe(2 * edgeHash([...edge]));
      expect(edgeHash([...edge, '#'])).toBe(2 * edgeHash([...edge]) + 1);
    }),
  );
});

test('Reversing the hash is the same as reversing the pixels', () => {
  check(
    fc.property(anyEdge(32), (edge) => {
      expect(reverseHash(edgeHash([...edge]), edge.length)).toBe(edgeHash([...edge].reverse()));
    }),
  );
});

test('Mirroring a tile along its diagonal swaps top with left, and bottom with right', () => {
  check(
    fc.property(anyTile(8), ({ pixels }) => {
      const { top, right, bottom, left } = edgesOf(pixels);
      const mirrored = edgesOf(applySequence(pixels, ['FlipVertical', 'Clockwise90']));
      expect(top).toBe(edgeHash(pixels.row(0)));
      expect(right).toBe(edgeHash(pixels.column(pixels.width - 1)));
      expect(mirrored).toEqual({ top: left, right: bottom, bottom: right, left: top });
    }),
  );
});

test('In every orientation, the edges are those of the transformed pixels', () => {
  check(
    fc.property(anyTile(12), (tile) => {
      const ways = orientationsOf(tile);
      expect(ways).toHaveLength(8);
      for (const way of ways) {
        expect(way.tile).toBe(tile);
        expect(way.edges).toEqual(edgesOf(applySequence(tile.pixels, way.orientation)));
      }
    }),
    25,
  );
});
