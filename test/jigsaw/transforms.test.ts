import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Grid } from '../../src/grid/grid';
import { applySequence, transform } from '../../src/jigsaw/transforms';
import { FLIPS, Sequence } from '../../src/jigsaw/vocabulary';

const side = fc.integer({ min: 1, max: 5 });

/** A rectangle in which every value is different, so that no move can hide. */
const anyImage = fc
  .tuple(side, side)
  .map(([width, height]) => new Grid(width, height, (x, y) => y * width + x));

describe('transform', () => {
  const image = Grid.fromRows(['abc', 'def']);

  test.each([
    { by: 'FlipHorizontal', rows: ['cba', 'fed'] },
    { by: 'FlipVertical', rows: ['def', 'abc'] },
    { by: 'Clockwise90', rows: ['da', 'eb', 'fc'] },
    { by: 'Clockwise180', rows: ['fed', 'cba'] },
    { by: 'Clockwise270', rows: ['cf', 'be', 'ad'] },
  ] as const)('$by moves values of any kind', ({ by, rows }) => {
    const result = transform(image, by).rows();
    expect(result.map((row) => row.join(''))).toEqual(rows);
  });

  test('moves a 0 like any other value', () => {
    expect(transform(Grid.fromRows([[0, 1, 2]]), 'FlipHorizontal').rows()).toEqual([[2, 1, 0]]);
  });

  test('a flip undoes itself', () => {
    fc.assert(
      fc.property(anyImage, fc.constantFrom(...FLIPS), (image, flip) => {
        expect(transform(transform(image, flip), flip).rows()).toEqual(image.rows());
      }),
    );
  });
});

describe('applySequence', () => {
  test('does nothing with an empty sequence', () => {
    expect(applySequence(Grid.fromRows([[1, 2]]), []).rows()).toEqual([[1, 2]]);
  });

  test('in a mirror, a turn goes the other way', () => {
    const mirroredTurn: Sequence = ['FlipVertical', 'Clockwise90', 'FlipVertical'];
    fc.assert(
      fc.property(anyImage, (image) => {
        const turnedBack = transform(image, 'Clockwise270');
        expect(applySequence(image, mirroredTurn).rows()).toEqual(turnedBack.rows());
      }),
    );
  });
});
