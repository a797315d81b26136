import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Grid } from '../../src/grid/grid';
import { candidateSequences, classify, fingerprint } from '../../src/jigsaw/equivalence';
import { applySequence } from '../../src/jigsaw/transforms';
import { ORIENTATIONS, Sequence } from '../../src/jigsaw/vocabulary';
import { anySequence } from '../support/images';
import { check } from '../support/property';

const PROBE = Grid.fromRows([
  [1, 2],
  [3, 4],
]);

const effectOf = (sequence: Sequence) => applySequence(PROBE, sequence).rows().join(' / ');

test('No two different images have the same fingerprint', () => {
  const shades = [1, 11, 2, 12];
  const rows = shades.flatMap((left) => shades.map((right) => [left, right]));
  const images = rows.flatMap((top) =>
    rows.flatMap((bottom) => [[top, bottom], [[...top, ...bottom]]]),
  );
  const seen = new Map<string, number[][]>();
  for (const image of images) {
    const print = fingerprint(Grid.fromRows(image));
    expect(seen.get(print) ?? image).toEqual(image);
    seen.set(print, image);
  }
});

test('Each sequence lands in one class, with just those that do the same', () => {
  check(
    fc.property(fc.array(anySequence), (sequences) => {
      const classes = classify(sequences, PROBE);
      expect(classes.flat().map(String).sort()).toEqual(sequences.map(String).sort());
      expect(classes).toHaveLength(new Set(sequences.map(effectOf)).size);
      for (const members of classes) expect(new Set(members.map(effectOf)).size).toBe(1);
    }),
  );
});

test('No sequence, however long, makes a ninth class', () => {
  check(
    fc.property(anySequence, (sequence) => {
      expect(classify([...candidateSequences(), sequence], PROBE)).toHaveLength(8);
    }),
  );
});

test('The given ORIENTATIONS are one from each class', () => {
  expect(classify(ORIENTATIONS, PROBE).map((members) => members.length)).toEqual(Array(8).fill(1));
});
