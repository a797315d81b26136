import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Grid } from '../../src/grid/grid';
import { findMonsters, markMonsters, roughness } from '../../src/jigsaw/monsters';
import { applySequence } from '../../src/jigsaw/transforms';
import { Image, MONSTER, ORIENTATIONS } from '../../src/jigsaw/vocabulary';

/** A calm sea of 24×7, with one monster whose box has its top left at (left, top). */
function seaWithMonster(left: number, top: number): Image {
  return new Grid(24, 7, (x, y) =>
    MONSTER.contains({ x: x - left, y: y - top }) ? MONSTER.at(x - left, y - top) : '.',
  );
}

describe('findMonsters', () => {
  test('finds nothing in an image that is too small for a monster', () => {
    expect(findMonsters(new Grid(19, 3, () => '#'))).toEqual([]);
  });

  test('finds a monster wherever it swims', () => {
    const offset = fc.integer({ min: 1, max: 4 });
    fc.assert(
      fc.property(offset, offset, (x, y) => {
        expect(findMonsters(seaWithMonster(x, y))).toMatchObject([{ x, y }]);
      }),
    );
  });
});

describe('markMonsters', () => {
  test('leaves a monster that is upside down as it is', () => {
    const upsideDown = applySequence(MONSTER, ['FlipVertical']);
    expect(markMonsters(upsideDown).rows()).toEqual(upsideDown.rows());
  });
});

describe('roughness', () => {
  test('is the same in all eight orientations', () => {
    const calm = seaWithMonster(2, 1);
    const sea = new Grid(24, 7, (x, y) => (y === 6 ? '#' : calm.at(x, y)));
    const all = ORIENTATIONS.map((orientation) => roughness(applySequence(sea, orientation)));
    expect(all).toEqual([24, 24, 24, 24, 24, 24, 24, 24]);
  });
});
