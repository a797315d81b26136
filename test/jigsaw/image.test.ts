import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Grid, range } from '../../src/grid/grid';
import { orientationsOf } from '../../src/jigsaw/edges';
import { joinImage, joinWithBorders, removeBorder } from '../../src/jigsaw/image';
import { applySequence } from '../../src/jigsaw/transforms';
import { Arrangement, Image, ORIENTATIONS } from '../../src/jigsaw/vocabulary';

const linesOf = (image: Image) => image.rows().map((row) => row.join(''));

/** A jigsaw of tiles of side 3, each with one `#` in its middle. */
function dotted(width: number, height: number): Arrangement {
  const pixels = Grid.fromRows(['...', '.#.', '...']);
  const ways = range(width * height).map((id) => orientationsOf({ id, pixels })[0]);
  return new Grid(width, height, (x, y) => ways[y * width + x]);
}

describe('removeBorder', () => {
  test('leaves one pixel of the smallest tile', () => {
    expect(linesOf(removeBorder(Grid.fromRows(['...', '.#.', '...'])))).toEqual(['#']);
  });

  test('gives the same before a transform as after it', () => {
    const image = Grid.fromRows(['abcde', 'fghij', 'klmno', 'pqrst']);
    for (const orientation of ORIENTATIONS) {
      const before = applySequence(removeBorder(image), orientation);
      const after = removeBorder(applySequence(image, orientation));
      expect(linesOf(after)).toEqual(linesOf(before));
    }
  });
});

describe('joinWithBorders', () => {
  test('is as wide and as high as its tiles together', () => {
    const count = fc.integer({ min: 2, max: 4 });
    fc.assert(
      fc.property(count, count, (across, down) => {
        const { width, height } = joinWithBorders(dotted(across, down));
        expect([width, height]).toEqual([3 * across, 3 * down]);
      }),
      { numRuns: 20 },
    );
  });
});

describe('joinImage', () => {
  test('keeps only the middle of each tile', () => {
    expect(linesOf(joinImage(dotted(3, 2)))).toEqual(['###', '###']);
  });
});
