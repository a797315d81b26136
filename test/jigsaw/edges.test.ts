import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Grid } from '../../src/grid/grid';
import { edgeHash, edgesOf, orientationsOf, reverseHash } from '../../src/jigsaw/edges';

const anyEdge = fc.array(fc.constantFrom('#', '.'), { minLength: 1, maxLength: 32, size: 'max' });

describe('edgeHash', () => {
  test('uses all 32 bits, with no sign', () => {
    expect(edgeHash([...'#'.repeat(32)])).toBe(2 ** 32 - 1);
  });
});

describe('reverseHash', () => {
  test('keeps the zeros at the start of an edge', () => {
    expect(reverseHash(0b0001, 4)).toBe(0b1000);
  });

  test('reverses a hash that uses the 32nd bit', () => {
    expect(reverseHash(0xc000_0000, 32)).toBe(0b11);
  });

  test('gives the hash of the reversed pixels', () => {
    fc.assert(
      fc.property(anyEdge, (edge) => {
        expect(reverseHash(edgeHash(edge), edge.length)).toBe(edgeHash(edge.toReversed()));
      }),
    );
  });
});

describe('edgesOf', () => {
  test('reads rows from the left, and columns from the top', () => {
    const image = Grid.fromRows(['##.#', '...#', '.##.']);
    expect(edgesOf(image)).toMatchObject({
      top: 0b1101,
      right: 0b110,
      bottom: 0b0110,
      left: 0b100,
    });
  });
});

describe('orientationsOf', () => {
  const blank = { id: 1, pixels: Grid.fromRows(['...', '...', '...']) };

  test('gives eight ways, even of a tile that looks the same in all', () => {
    expect(orientationsOf(blank)).toHaveLength(8);
  });

  test('holds the tile that it was given, not a copy', () => {
    expect(orientationsOf(blank)[0].tile).toBe(blank);
  });
});
