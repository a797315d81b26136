import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { sideBySide } from '../../features/support/side-by-side';
import { Grid, range } from '../../src/grid/grid';
import { candidateSequences, classify, fingerprint } from '../../src/jigsaw/equivalence';
import { applySequence } from '../../src/jigsaw/transforms';
import { ORIENTATIONS, Sequence } from '../../src/jigsaw/vocabulary';
import { anySequence, showSequence } from '../support/images';
import { counting } from '../support/jigsaw/tiles';
import '../support/matchers';
import { check, given } from '../support/property';

const PROBE = counting(2, 2);

const showClass = (members: Sequence[]) => `{ ${members.map(showSequence).sort().join(' ')} }`;

describe('fingerprint', () => {
  /** Draws the first two of these images that share a fingerprint, if any do. */
  function twinsAmong(images: number[][][]): string {
    const seen = new Map<string, number[][]>();
    for (const image of images) {
      const print = fingerprint(Grid.fromRows(image));
      const twin = seen.get(print);
      if (twin)
        return `one fingerprint for\n\n${sideBySide({ 'this image': twin, 'and this': image })}`;
      seen.set(print, image);
    }
    return 'no twins';
  }

  const pairsOf = <T>(firsts: T[], seconds = firsts) =>
    firsts.flatMap((first) => seconds.map((second) => [first, second]));
  const AWKWARD = [0, 1, 10, 11, 101, 110, 111, 256, 1000, 1001, 10_000, 65_536, 2 ** 32];

  test.each([
    { images: 'small shades', build: () => pairsOf(pairsOf([0, 1, 11, 2])) },
    {
      images: 'large shades',
      build: () => pairsOf(AWKWARD).flatMap((pair) => [[pair], pair.map((shade) => [shade])]),
    },
    {
      images: 'shades that add up alike',
      build: () => pairsOf([0, 1], range(260)).map((pair) => [pair]),
    },
    {
      images: 'nothing but 0, in every shape',
      build: () =>
        pairsOf([1, 2, 3, 6, 11, 12]).map(([width, height]) =>
          new Grid(width, height, () => 0).rows(),
        ),
    },
  ])('tells apart all images of $images', ({ build }) => {
    expect(twinsAmong(build())).toBeLike('no twins', String);
  });

  test.each([0, 4_655, 9_215])('notices a change in pixel %i of an image of 96×96', (changed) => {
    const image = counting(96, 96);
    const other = new Grid(96, 96, (x, y) => (image.at(x, y) === changed ? 7 : image.at(x, y)));
    expect(fingerprint(image) === fingerprint(other)).toBe(false);
  });

  test('is the same for a view and for a copy of it', () => {
    const view = applySequence(counting(3, 2), ['Clockwise90']);
    expect(fingerprint(view)).toBe(fingerprint(Grid.fromRows(view.rows())));
  });
});

describe('candidateSequences', () => {
  test('gives the same sequences every time', () => {
    const inOrder = () => candidateSequences().map(showSequence).sort();
    expect(inOrder).toBePureOn([]);
  });
});

describe('classify', () => {
  // With so few shades, many of these are symmetric.
  const anyProbe = fc
    .tuple(
      fc.integer({ min: 1, max: 3 }),
      fc.integer({ min: 1, max: 3 }),
      fc.array(fc.constantFrom(0, 1, 11), { minLength: 9, maxLength: 9 }),
    )
    .map(([width, height, shades]) => new Grid(width, height, (x, y) => shades[3 * y + x]));

  test('puts each sequence in one class, with just those that do the same to the probe', () => {
    check(
      fc.property(fc.array(anySequence), anyProbe, (sequences, probe) => {
        given({
          probe: probe.rows().join('\n'),
          sequences: sequences.map(showSequence).join('\n') || 'none',
        });
        const effectOf = (sequence: Sequence) => applySequence(probe, sequence).rows().join(' / ');
        const expected = [...new Set(sequences.map(effectOf))].map((effect) =>
          sequences.filter((sequence) => effectOf(sequence) === effect),
        );
        expect(classify(sequences, probe)).toHaveSameMembers(expected, showClass);
      }),
    );
  });

  test('lists a sequence twice if it is given twice', () => {
    const twice: Sequence[] = [['Clockwise90'], ['Clockwise90']];
    expect(classify(twice, PROBE)).toHaveSameMembers([twice], showClass);
  });

  test('finds no ninth class, however long a sequence is', () => {
    check(
      fc.property(anySequence, (sequence) => {
        given({ probe: '0 1\n2 3', sequences: `your candidates, and ${showSequence(sequence)}` });
        expect(classify([...candidateSequences(), sequence], PROBE)).toHaveLength(8);
      }),
      25,
    );
  });

  test('puts each of the given ORIENTATIONS in a class of its own', () => {
    const alone = ORIENTATIONS.map((orientation) => [orientation]);
    expect(classify(ORIENTATIONS, PROBE)).toHaveSameMembers(alone, showClass);
  });

  test('changes neither its arguments nor an earlier result', () => {
    const sequences = () => [['FlipVertical', 'Clockwise90'], ['NoOp'], ['FlipHorizontal']];
    expect(classify).toBePureOn([sequences(), PROBE], [sequences(), counting(1, 2)]);
  });
});
