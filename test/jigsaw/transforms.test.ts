import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { range } from '../../src/grid/grid';
import { applySequence, transform } from '../../src/jigsaw/transforms';
import { FLIPS, ROTATIONS, Transform } from '../../src/jigsaw/vocabulary';
import { anyImage, anySequence, anyTransform, imageOf, showSequence } from '../support/images';
import { counting } from '../support/jigsaw/tiles';
import '../support/matchers';
import { check, given } from '../support/property';

const ALL: Transform[] = ['NoOp', ...ROTATIONS, ...FLIPS];
const IMAGES = [imageOf(['##.', '...']), imageOf(['.#.', '#.#'])];

describe('transform', () => {
  test('makes each column a row in a quarter turn, read from the bottom up', () => {
    check(
      fc.property(anyImage(), (image) => {
        const columns = range(image.width).map((x) => image.column(x).reverse());
        expect(transform(image, 'Clockwise90')).toLookLike(columns);
      }),
    );
  });

  describe.each([
    { width: 3, height: 2 },
    { width: 13, height: 12 },
    { width: 96, height: 96 },
  ])('on numbers from 0, $width wide and $height high', ({ width, height }) => {
    const image = counting(width, height);
    const rows = image.rows();
    const columns = range(width).map((x) => image.column(x));
    const backwards = (lines: number[][]) => lines.map((line) => line.toReversed());

    test.each<[Transform, number[][]]>([
      ['NoOp', rows],
      ['FlipHorizontal', backwards(rows)],
      ['FlipVertical', rows.toReversed()],
      ['Clockwise90', backwards(columns)],
      ['Clockwise180', backwards(rows).toReversed()],
      ['Clockwise270', columns.toReversed()],
    ])('%s puts every value in its place', (by, expected) => {
      expect(transform(image, by)).toLookLike(expected, image);
    });
  });

  test('changes neither its image nor an earlier result', () => {
    expect(transform).toBePureOn(...ALL.flatMap((by) => IMAGES.map((image) => [image, by])));
  });
});

describe('applySequence', () => {
  test.each<[string, Transform[], Transform[]]>([
    ['an empty sequence does nothing', [], ['NoOp']],
    ['two quarter turns are a half turn', ['Clockwise90', 'Clockwise90'], ['Clockwise180']],
    ['three quarter turns are Clockwise270', ['Clockwise180', 'Clockwise90'], ['Clockwise270']],
    ['four quarter turns do nothing', ['Clockwise270', 'Clockwise90'], []],
    ['FlipHorizontal undoes itself', ['FlipHorizontal', 'FlipHorizontal'], []],
    ['FlipVertical undoes itself', ['FlipVertical', 'FlipVertical'], []],
    ['the two flips make a half turn', ['FlipHorizontal', 'FlipVertical'], ['Clockwise180']],
    [
      'in a mirror, a turn goes the other way',
      ['FlipVertical', 'Clockwise90', 'FlipVertical'],
      ['Clockwise270'],
    ],
  ])('%s', (_, one, other) => {
    check(
      fc.property(anyImage(), (image) => {
        given({
          image,
          'yours is after': showSequence(one),
          'expected is after your': showSequence(other),
        });
        expect(applySequence(image, one)).toLookLike(applySequence(image, other));
      }),
      15,
    );
  });

  test('a longer sequence is a shorter one and then one more transform', () => {
    check(
      fc.property(anyImage(), anySequence, anyTransform, (image, start, last) => {
        const sequence = [...start, last];
        given({
          image,
          'yours is after': showSequence(sequence),
          'expected is after your': `${showSequence(start)}, and then ${last}`,
        });
        expect(applySequence(image, sequence)).toLookLike(
          transform(applySequence(image, start), last),
        );
      }),
    );
  });

  test('changes neither its arguments nor an earlier result', () => {
    expect(applySequence).toBePureOn(
      [IMAGES[0], ['Clockwise90', 'FlipVertical']],
      [IMAGES[1], ['Clockwise90', 'FlipVertical']],
      [IMAGES[0], ['FlipVertical', 'Clockwise90']],
    );
  });
});
