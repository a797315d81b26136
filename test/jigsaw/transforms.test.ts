import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { applySequence, transform } from '../../src/jigsaw/transforms';
import { Transform } from '../../src/jigsaw/vocabulary';
import { anyImage, anySequence, anyTransform, drawn } from '../support/images';
import { check } from '../support/property';

const LAWS: [string, Transform[], Transform[]][] = [
  ['An empty sequence does nothing', [], ['NoOp']],
  ['Two quarter turns are a half turn', ['Clockwise90', 'Clockwise90'], ['Clockwise180']],
  ['Three quarter turns are Clockwise270', ['Clockwise180', 'Clockwise90'], ['Clockwise270']],
  ['Four quarter turns do nothing', ['Clockwise270', 'Clockwise90'], []],
  ['FlipHorizontal undoes itself', ['FlipHorizontal', 'FlipHorizontal'], []],
  ['FlipVertical undoes itself', ['FlipVertical', 'FlipVertical'], []],
  ['The two flips make a half turn', ['FlipHorizontal', 'FlipVertical'], ['Clockwise180']],
  [
    'In a mirror, a turn goes the other way',
    ['FlipVertical', 'Clockwise90', 'FlipVertical'],
    ['Clockwise270'],
  ],
];

test.each(LAWS)('%s', (_, one, other) => {
  check(
    fc.property(anyImage(), (image) => {
      expect(drawn(applySequence(image, one))).toBe(drawn(applySequence(image, other)));
    }),
  );
});

test('A quarter turn makes each column a row, read from the bottom up', () => {
  check(
    fc.property(anyImage(), (image) => {
      const turned = transform(image, 'Clockwise90');
      expect([turned.width, turned.height]).toEqual([image.height, image.width]);
      turned.rows().forEach((row, y) => expect(row).toEqual(image.column(y).reverse()));
    }),
  );
});

test('A longer sequence is a shorter one and then one more transform', () => {
  check(
    fc.property(anyImage(), anySequence, anyTransform, (image, sequence, last) => {
      const stepwise = transform(applySequence(image, sequence), last);
      expect(drawn(applySequence(image, [...sequence, last]))).toBe(drawn(stepwise));
    }),
  );
});
