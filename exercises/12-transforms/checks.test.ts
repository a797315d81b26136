import { describe, test } from '@jest/globals';
import fc from 'fast-check';
import { Grid } from '../../src/grid/grid';
import { applySequence, transform } from '../../src/jigsaw/transforms';
import { Sequence } from '../../src/jigsaw/vocabulary';
import {
  anyImage,
  anySequence,
  check,
  counting,
  expect,
  given,
  moved,
  showSequence,
  TRANSFORMS,
} from '../../workshop/api';

const IMAGES = [Grid.fromRows(['##.', '...']), Grid.fromRows(['.#.', '#.#'])];

describe('transform', () => {
  describe.each([
    { width: 1, height: 1 },
    { width: 4, height: 1 },
    { width: 1, height: 4 },
    { width: 3, height: 2 },
    { width: 4, height: 4 },
    { width: 12, height: 13 },
    { width: 96, height: 96 },
    { width: 300, height: 2 },
  ])('on numbers from 0, $width wide and $height high', ({ width, height }) => {
    test.each(TRANSFORMS)('%s puts every value in its place', (by) => {
      const image = counting(width, height);
      expect(transform(image, by)).toLookLike(moved(image, [by]), image);
    });
  });

  test('moves values of any kind, and copies none', () => {
    const image = Grid.fromRows<unknown>([
      ['', 'ab', null],
      [[1, 2], { id: 7 }, undefined],
    ]);
    for (const by of TRANSFORMS) {
      const [yours, expected] = [transform(image, by), moved(image, [by])];
      for (const { x, y } of expected.points()) expect(yours.at(x, y)).toBe(expected.at(x, y));
    }
  });

  test('changes neither its image nor an earlier result', () => {
    expect(transform).toBePureOn(...TRANSFORMS.flatMap((by) => IMAGES.map((image) => [image, by])));
  });
});

describe('applySequence', () => {
  function expectApplied(image: Grid<unknown>, sequence: Sequence) {
    given({ image, sequence: showSequence(sequence) });
    expect(applySequence(image, sequence)).toLookLike(moved(image, sequence));
  }

  test('applies any sequence to any image', () => {
    check(fc.property(anyImage(), anySequence, expectApplied));
  });

  test('applies every pair of transforms', () => {
    const pairs = TRANSFORMS.flatMap((first) => TRANSFORMS.map((second) => [first, second]));
    for (const pair of pairs) expectApplied(counting(3, 2), pair);
  });

  test('applies a long sequence', () => {
    const long = fc.array(fc.constantFrom(...TRANSFORMS), { minLength: 20, maxLength: 60 });
    check(
      fc.property(long, (sequence) => expectApplied(counting(3, 2), sequence)),
      10,
    );
  });

  test('changes neither its arguments nor an earlier result', () => {
    expect(applySequence).toBePureOn(
      [IMAGES[0], ['Clockwise90', 'FlipVertical']],
      [IMAGES[1], ['Clockwise90', 'FlipVertical']],
      [IMAGES[0], ['FlipVertical', 'NoOp', 'Clockwise90']],
    );
  });
});
