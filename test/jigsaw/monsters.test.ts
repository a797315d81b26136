import { test } from '@jest/globals';
import fc from 'fast-check';
import { showPosition } from '../../features/support/places';
import { range } from '../../src/grid/grid';
import { findMonsters, markMonsters, roughness } from '../../src/jigsaw/monsters';
import { solveJigsaw } from '../../src/jigsaw/solve';
import { applySequence } from '../../src/jigsaw/transforms';
import { MONSTER, ORIENTATIONS } from '../../src/jigsaw/vocabulary';
import { expectAnswers } from '../support/arrangements';
import { expectMembers, expectPicture, expectSame } from '../support/expect';
import { drawn, imageOf } from '../support/images';
import { anyJigsaw, jigsawOf } from '../support/jigsaws';
import { check, given, seed } from '../support/property';

const margin = fc.nat(4);
const loneMonster = fc.tuple(margin, margin, margin, margin).map(([x, y, right, below]) => {
  const calm = (count: number) => range(count).map(() => '.'.repeat(x + MONSTER.width + right));
  const body = MONSTER.rows().map((row) => '.'.repeat(x) + row.join('') + '.'.repeat(right));
  const image = imageOf([...calm(y), ...body, ...calm(below)]);
  return { image, x, y, toString: () => String(image) };
});

const anySea = fc
  .tuple(fc.constantFrom('overlapping-monsters', 'border-monsters'), fc.noShrink(fc.nat()))
  .map(([kind, seed]) => jigsawOf({ seed, size: 4, height: 2, kinds: [kind] }));

test('A monster is found and marked wherever it swims', () => {
  check(
    fc.property(loneMonster, ({ image, x, y }) => {
      expectMembers('findMonsters(image)', findMonsters(image).map(showPosition), [
        showPosition({ x, y }),
      ]);
      const marked = drawn(image).replaceAll('#', 'O').split('\n');
      expectPicture('markMonsters(image)', markMonsters(image).rows(), marked);
    }),
  );
});

test('In a sea of nothing but #, a monster is at every position with room for it', () => {
  check(
    fc.property(
      fc.integer({ min: 18, max: 24 }),
      fc.integer({ min: 1, max: 6 }),
      (width, height) => {
        const image = imageOf(range(height).map(() => '#'.repeat(width)));
        given({ image });
        const roomy = image.points().filter(({ x, y }) => x + 20 <= width && y + 3 <= height);
        expectMembers(
          'findMonsters(image)',
          findMonsters(image).map(showPosition),
          roomy.map(showPosition),
        );
      },
    ),
    25,
  );
});

test('The roughness is the same in all eight orientations', () => {
  check(
    fc.property(anySea, (sea) => {
      for (const way of ORIENTATIONS) {
        const image = imageOf(applySequence(imageOf(sea.image), way).rows());
        given({ image });
        expectSame('roughness(image)', roughness(image), sea.roughness);
      }
    }),
    5,
  );
});

test('Both answers are right, however the tiles are turned, flipped and shuffled', () => {
  check(
    fc.property(anyJigsaw(), (jigsaw) => {
      expectAnswers(solveJigsaw(jigsaw.text), jigsaw);
    }),
    12,
  );
});

const generated = (options = '') => `"npm run kata -- generate jigsaw --seed ${seed}${options}"`;

test('Tiles of side 32 are solved', () => {
  const jigsaw = jigsawOf({ seed, size: 2, tileSide: 32, kinds: ['large-ids'] });
  expectAnswers(
    solveJigsaw(jigsaw.text),
    jigsaw,
    generated(' --size 2 --tile-side 32 --kind large-ids'),
  );
});

test('A full-size jigsaw of 144 tiles is solved', () => {
  const jigsaw = jigsawOf({ seed });
  expectAnswers(solveJigsaw(jigsaw.text), jigsaw, generated());
});
