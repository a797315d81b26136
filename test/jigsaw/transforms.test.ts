import { test } from '@jest/globals';
import fc from 'fast-check';
import { range } from '../../src/grid/grid';
import { applySequence, transform } from '../../src/jigsaw/transforms';
import { Transform } from '../../src/jigsaw/vocabulary';
import { expectPicture } from '../support/expect';
import { anyImage, anySequence, anyTransform, showSequence } from '../support/images';
import { check, given } from '../support/property';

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
      const [yours, expected] = [one, other].map((sequence) =>
        applySequence(image, sequence).rows(),
      );
      expectPicture(
        `after ${showSequence(one)}, which should look as after your ${showSequence(other)}`,
        yours,
        expected,
      );
    }),
  );
});

test('A quarter turn makes each column a row, read from the bottom up', () => {
  check(
    fc.property(anyImage(), (image) => {
      const columns = range(image.width).map((x) => image.column(x).reverse());
      expectPicture('after Clockwise90', transform(image, 'Clockwise90').rows(), columns);
    }),
  );
});

test('A longer sequence is a shorter one and then one more transform', () => {
  check(
    fc.property(anyImage(), anySequence, anyTransform, (image, sequence, last) => {
      given({ image, sequence: showSequence([...sequence, last]) });
      const stepwise = transform(applySequence(image, sequence), last);
      const yours = applySequence(image, [...sequence, last]);
      expectPicture(
        `after the sequence, which should look as after your ${showSequence(sequence)} and then ${last}`,
        yours.rows(),
        stepwise.rows(),
      );
    }),
  );
});
