import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Grid } from '../../src/grid/grid';
import { candidateSequences, classify, fingerprint } from '../../src/jigsaw/equivalence';
import { FLIPS, ORIENTATIONS, ROTATIONS } from '../../src/jigsaw/vocabulary';

const PROBE = Grid.fromRows([
  [0, 1],
  [2, 3],
]);

describe('fingerprint', () => {
  test('goes by the shades, and not by how the grid was made', () => {
    const view = new Grid(2, 2, (x, y) => 2 * y + x);
    expect(fingerprint(view)).toBe(fingerprint(PROBE));
  });

  test('tells a row from a square with the same shades', () => {
    expect(fingerprint(Grid.fromRows([[0, 1, 2, 3]]))).not.toBe(fingerprint(PROBE));
  });
});

describe('candidateSequences', () => {
  test('has 18 sequences, and doing nothing is one of them', () => {
    expect(candidateSequences()).toHaveLength(18);
    expect(candidateSequences()).toContainEqual(['NoOp']);
  });
});

describe('classify', () => {
  test('puts each of the given ORIENTATIONS in a class of its own', () => {
    const classes = classify(ORIENTATIONS, PROBE);
    expect(classes.map((members) => members.length)).toEqual([1, 1, 1, 1, 1, 1, 1, 1]);
  });

  test('finds no ninth class, however long a sequence is', () => {
    const anySequence = fc.array(fc.constantFrom(...ROTATIONS, ...FLIPS));
    fc.assert(
      fc.property(anySequence, (sequence) => {
        expect(classify([...ORIENTATIONS, sequence], PROBE)).toHaveLength(8);
      }),
    );
  });
});
