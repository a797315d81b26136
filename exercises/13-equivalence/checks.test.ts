import { describe, test } from '@jest/globals';
import fc from 'fast-check';
import { Grid, range } from '../../src/grid/grid';
import { candidateSequences, classify, fingerprint } from '../../src/jigsaw/equivalence';
import { ORIENTATIONS, Sequence } from '../../src/jigsaw/vocabulary';
import {
  anySequence,
  check,
  counting,
  expect,
  given,
  moved,
  showSequence,
} from '../../workshop/api';

const PROBE = counting(2, 2);

const showClass = (members: Sequence[]) => `{ ${members.map(showSequence).sort().join(' ')} }`;

describe('fingerprint', () => {
  /** Names the first two of these images that share a fingerprint, if any do. */
  function twinsAmong(images: number[][][]): string {
    const seen = new Map<string, number[][]>();
    for (const image of images) {
      const print = fingerprint(Grid.fromRows(image));
      const twin = seen.get(print);
      if (twin) return `one fingerprint for ${JSON.stringify(twin)} and ${JSON.stringify(image)}`;
      seen.set(print, image);
    }
    return 'no twins';
  }

  const pairsOf = <T>(firsts: T[], seconds = firsts) =>
    firsts.flatMap((first) => seconds.map((second) => [first, second]));
  const AWKWARD = [0, 1, 10, 11, 101, 110, 111, 256, 1000, 1001, 10_000, 65_536];
  const HUGE = [0, 1, 2 ** 24, 2 ** 24 + 1, 2 ** 32, 2 ** 32 + 1, 2 ** 53 - 2, 2 ** 53 - 1];

  test.each([
    { images: 'small shades', build: () => pairsOf(pairsOf([0, 1, 11, 2])) },
    {
      images: 'large shades',
      build: () => pairsOf(AWKWARD).flatMap((pair) => [[pair], pair.map((shade) => [shade])]),
    },
    { images: 'huge shades', build: () => pairsOf(HUGE).map((pair) => [pair]) },
    {
      images: 'one bright pixel, wherever that is',
      build: () => range(72).map((n) => new Grid(9, 8, (x, y) => Number(9 * y + x === n)).rows()),
    },
    {
      images: 'the same six shades, in every shape',
      build: () => [1, 2, 3, 6].map((width) => counting(width, 6 / width).rows()),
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

  test('changes no image, and remembers none', () => {
    const images = [[[3, 1, 2]], [[2, 3, 1]]].map((rows) => [Grid.fromRows(rows)]);
    expect(fingerprint).toBePureOn(...images);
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

  function expectClasses(sequences: readonly Sequence[], probe: Grid<number>) {
    given({
      probe: probe.rows().join('\n'),
      sequences: sequences.map(showSequence).join('\n') || 'none',
    });
    const resultOf = (sequence: Sequence) => moved(probe, sequence).rows().join(' / ');
    const expected = [...new Set(sequences.map(resultOf))].map((result) =>
      sequences.filter((sequence) => resultOf(sequence) === result),
    );
    expect(classify(sequences, probe)).toHaveSameMembers(expected, showClass);
  }

  test('puts each sequence in one class, with just those that do the same to the probe', () => {
    check(fc.property(fc.array(anySequence), anyProbe, expectClasses));
  });

  test.each([
    { probe: 'of one pixel', rows: [[7]] },
    { probe: 'whose shades run together', rows: [[1, 11]] },
    { probe: 'in which only the shape can change', rows: [[0, 0]] },
    {
      probe: 'with one mark, off its middle',
      rows: new Grid(12, 12, (x, y) => Number(x === 5 && y === 4)).rows(),
    },
  ])('does so with a probe $probe', ({ rows }) => {
    expectClasses([[], ...ORIENTATIONS], Grid.fromRows(rows));
  });

  test('makes no class of no sequences', () => expectClasses([], PROBE));

  test('lists a sequence twice if it is given twice', () => {
    const twice: Sequence[] = [['Clockwise90'], ['Clockwise90']];
    expect(classify(twice, PROBE)).toHaveSameMembers([twice], showClass);
  });

  test('changes neither its arguments nor an earlier result', () => {
    const sequences = () => [['FlipVertical', 'Clockwise90'], ['NoOp'], ['FlipHorizontal']];
    expect(classify).toBePureOn([sequences(), PROBE], [sequences(), counting(1, 2)]);
  });
});
