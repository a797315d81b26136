import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Grid } from '../../src/grid/grid';
import {
  fitSideBySide,
  fitStacked,
  indexEdges,
  neighboursOf,
  possibleHashes,
} from '../../src/jigsaw/matching';
import { applySequence } from '../../src/jigsaw/transforms';
import { ORIENTATIONS } from '../../src/jigsaw/vocabulary';

const tile = (id: number, rows: string[]) => ({ id, pixels: Grid.fromRows(rows) });
const ROWS = ['##.', '...', '..#'];

describe('fitSideBySide and fitStacked', () => {
  test('blank edges fit like any others', () => {
    const one = { top: 1, right: 0, bottom: 0, left: 2 };
    const other = { top: 0, right: 3, bottom: 4, left: 0 };
    expect(fitSideBySide(one, other)).toBe(true);
    expect(fitStacked(one, other)).toBe(true);
  });
});

describe('possibleHashes', () => {
  test('is the same however the tile lies', () => {
    const anyRow = fc.stringMatching(/^[#.]{5}$/);
    const anyRows = fc.array(anyRow, { minLength: 5, maxLength: 5 });
    fc.assert(
      fc.property(anyRows, fc.constantFrom(...ORIENTATIONS), (rows, orientation) => {
        const turned = { id: 2, pixels: applySequence(Grid.fromRows(rows), orientation) };
        expect(new Set(possibleHashes(turned))).toEqual(new Set(possibleHashes(tile(1, rows))));
      }),
    );
  });
});

describe('indexEdges', () => {
  test('holds the tile that it was given, not a copy', () => {
    const only = tile(1, ROWS);
    expect(indexEdges([only]).get(0b110)?.[0]).toBe(only);
  });
});

describe('neighboursOf', () => {
  test('gives a twin once, though all its edges match', () => {
    const [one, twin] = [tile(1, ROWS), tile(2, ROWS)];
    const neighbours = neighboursOf(one, indexEdges([one, twin]));
    expect(neighbours.map(({ id }) => id)).toEqual([2]);
  });
});
