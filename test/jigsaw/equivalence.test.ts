import { test } from '@jest/globals';
import fc from 'fast-check';
import { Mismatch, show } from '../../features/support/expect';
import { sideBySide } from '../../features/support/side-by-side';
import { Grid } from '../../src/grid/grid';
import { candidateSequences, classify, fingerprint } from '../../src/jigsaw/equivalence';
import { applySequence } from '../../src/jigsaw/transforms';
import { ORIENTATIONS, Sequence } from '../../src/jigsaw/vocabulary';
import { expectMembers, expectSame } from '../support/expect';
import { anySequence, showSequence } from '../support/images';
import { check, given } from '../support/property';

const PROBE = Grid.fromRows([
  [1, 2],
  [3, 4],
]);

const effectOf = (sequence: Sequence) => applySequence(PROBE, sequence).rows().join(' / ');

function classesOf(sequences: readonly Sequence[]) {
  given({ probe: '1 2\n3 4', sequences: sequences.map(showSequence).join('\n') || 'none' });
  return classify(sequences, PROBE);
}

test('No two different images have the same fingerprint', () => {
  const shades = [1, 11, 2, 12];
  const rows = shades.flatMap((left) => shades.map((right) => [left, right]));
  const images = rows.flatMap((top) =>
    rows.flatMap((bottom) => [[top, bottom], [[...top, ...bottom]]]),
  );
  const seen = new Map<string, number[][]>();
  for (const image of images) {
    const print = fingerprint(Grid.fromRows(image));
    const twin = seen.get(print);
    if (twin) {
      const both = sideBySide({ 'one image': twin, another: image });
      throw new Mismatch(`${both}\n\nBoth have the fingerprint ${show(print)}`);
    }
    seen.set(print, image);
  }
});

test('Each sequence lands in one class, with just those that do the same', () => {
  check(
    fc.property(fc.array(anySequence), (sequences) => {
      const classes = classesOf(sequences);
      const showClass = (members: Sequence[]) =>
        `{ ${members.map(showSequence).sort().join(' ')} }`;
      const expected = [...new Set(sequences.map(effectOf))].map((effect) =>
        sequences.filter((sequence) => effectOf(sequence) === effect),
      );
      expectMembers('the classes', classes.map(showClass), expected.map(showClass));
    }),
  );
});

test('No sequence, however long, makes a ninth class', () => {
  check(
    fc.property(anySequence, (sequence) => {
      given({ probe: '1 2\n3 4', sequences: `your candidates, and ${showSequence(sequence)}` });
      expectSame(
        'the number of classes',
        classify([...candidateSequences(), sequence], PROBE).length,
        8,
      );
    }),
  );
});

test('The given ORIENTATIONS are one from each class', () => {
  const classes = classify(ORIENTATIONS, PROBE).map((members) =>
    members.map(showSequence).join(' with '),
  );
  expectMembers(
    'the classes of ORIENTATIONS, by the probe 1 2 / 3 4',
    classes,
    ORIENTATIONS.map(showSequence),
  );
});
