import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { range } from '../../src/grid/grid';
import { findMonsters, markMonsters, roughness } from '../../src/jigsaw/monsters';
import { solveJigsaw } from '../../src/jigsaw/solve';
import { applySequence } from '../../src/jigsaw/transforms';
import { MONSTER, ORIENTATIONS } from '../../src/jigsaw/vocabulary';
import { drawn, imageOf } from '../support/images';
import { anyJigsaw, Jigsaw, jigsawOf } from '../support/jigsaws';
import { check, seed } from '../support/property';

function expectAnswers(jigsaw: Jigsaw) {
  const answers = solveJigsaw(jigsaw.text);
  expect(`${answers.cornerProduct}`).toBe(`${jigsaw.cornerProduct}`);
  expect(answers.roughness).toBe(jigsaw.roughness);
}

const margin = fc.nat(4);
const loneMonster = fc.tuple(margin, margin, margin, margin).map(([x, y, right, below]) => {
  const calm = (count: number) => range(count).map(() => '.'.repeat(x + MONSTER.width + right));
  const body = MONSTER.rows().map((row) => '.'.repeat(x) + row.join('') + '.'.repeat(right));
  const image = imageOf([...calm(y), ...body, ...calm(below)]);
  return { image, x, y, toString: () => drawn(image) };
});

const anySea = fc
  .tuple(fc.constantFrom('overlapping-monsters', 'border-monsters'), fc.noShrink(fc.nat()))
  .map(([kind, seed]) => jigsawOf({ seed, size: 4, height: 2, kinds: [kind] }))
  .map(({ image, roughness }) => ({
    image: imageOf(image),
    roughness,
    toString: () => image.join('\n'),
  }));

test('A monster is found and marked wherever it swims', () => {
  check(
    fc.property(loneMonster, ({ image, x, y }) => {
      expect(findMonsters(image)).toEqual([{ x, y }]);
      expect(drawn(markMonsters(image))).toBe(drawn(image).replaceAll('#', 'O'));
    }),
  );
});

test('In a sea of nothing but #, a monster is at every position with room for it', () => {
  check(
    fc.property(
      fc.integer({ min: 18, max: 24 }),
      fc.integer({ min: 1, max: 6 }),
      (width, height) => {
        const storm = imageOf(range(height).map(() => '#'.repeat(width)));
        expect(findMonsters(storm)).toHaveLength(Math.max(0, width - 19) * Math.max(0, height - 2));
      },
    ),
    25,
  );
});

test('The roughness is the same in all eight orientations', () => {
  check(
    fc.property(anySea, (sea) => {
      const eight = ORIENTATIONS.map((way) => roughness(applySequence(sea.image, way)));
      expect(eight).toEqual(Array(8).fill(sea.roughness));
    }),
    5,
  );
});

test('Both answers are right, however the tiles are turned, flipped and shuffled', () => {
  check(fc.property(anyJigsaw(), expectAnswers), 12);
});

test('Tiles of side 32 are solved', () => {
  expectAnswers(jigsawOf({ seed, size: 2, tileSide: 32, kinds: ['large-ids'] }));
});

test('A full-size jigsaw of 144 tiles is solved', () => {
  expectAnswers(jigsawOf({ seed }));
});
