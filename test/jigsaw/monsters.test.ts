import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { showPosition } from '../../features/support/places';
import { Grid, range } from '../../src/grid/grid';
import { Point } from '../../src/grid/point';
import { findMonsters, markMonsters, roughness } from '../../src/jigsaw/monsters';
import { solveJigsaw } from '../../src/jigsaw/solve';
import { applySequence } from '../../src/jigsaw/transforms';
import { MONSTER, ORIENTATIONS } from '../../src/jigsaw/vocabulary';
import { expectAnswers } from '../support/arrangements';
import { imageOf } from '../support/images';
import { anyJigsaw, jigsawOf, LARGE_JIGSAWS } from '../support/jigsaws';
import '../support/matchers';
import { check, given } from '../support/property';

const BODY = MONSTER.points().filter(({ x, y }) => MONSTER.at(x, y) === '#');

/** A sea of `water`, with a monster drawn in `ink` at each of `boxes`. */
function sea(width: number, height: number, boxes: Point[], ink = '#', water = '.') {
  const rows = range(height).map(() => Array<string>(width).fill(water));
  for (const box of boxes) for (const { x, y } of BODY) rows[box.y + y][box.x + x] = ink;
  return imageOf(rows);
}

describe('findMonsters and markMonsters', () => {
  function expectMonstersAt(width: number, height: number, boxes: Point[]) {
    const image = sea(width, height, boxes);
    given({ image });
    expect(findMonsters(image)).toHaveSameMembers(boxes, showPosition);
    expect(markMonsters(image)).toLookLike(sea(width, height, boxes, 'O'));
  }

  test('a monster is found and marked wherever it swims', () => {
    const margin = fc.nat(4);
    check(
      fc.property(margin, margin, margin, margin, (x, y, right, below) => {
        expectMonstersAt(x + MONSTER.width + right, y + MONSTER.height + below, [{ x, y }]);
      }),
      15,
    );
  });

  test('monsters are told apart in a sea of real size, 96×96', () => {
    const boxes = [
      [11, 1],
      [1, 11],
      [12, 34],
      [34, 12],
      [0, 93],
      [76, 0],
      [76, 93],
    ];
    expectMonstersAt(
      96,
      96,
      boxes.map(([x, y]) => ({ x, y })),
    );
  });

  test.each(BODY)('there is no monster without its pixel ($x, $y)', (lost) => {
    const image = new Grid(20, 3, (x, y) => (x === lost.x && y === lost.y ? '.' : '#'));
    expect(findMonsters(image)).toHaveSameMembers([], showPosition);
    expect(markMonsters(image)).toLookLike(image);
  });

  test('in a sea of nothing but #, a monster is at every position with room for it', () => {
    check(
      fc.property(
        fc.integer({ min: 18, max: 32 }),
        fc.integer({ min: 1, max: 15 }),
        (width, height) => {
          const image = sea(width, height, [], '#', '#');
          given({ image });
          const roomy = image.points().filter(({ x, y }) => x + 20 <= width && y + 3 <= height);
          expect(findMonsters(image)).toHaveSameMembers(roomy, showPosition);
          expect(markMonsters(image)).toLookLike(sea(width, height, roomy, 'O', '#'));
        },
      ),
      8,
    );
  });

  test('a monster that is upside down is not marked', () => {
    const image = applySequence(MONSTER, ['FlipVertical']);
    expect(markMonsters(image)).toLookLike(image);
  });
});

describe('roughness', () => {
  const anySea = fc
    .tuple(fc.constantFrom('overlapping-monsters', 'border-monsters'), fc.noShrink(fc.nat()))
    .map(([kind, seed]) => jigsawOf({ seed, size: 4, height: 2, kinds: [kind] }));

  test('is the same in all eight orientations', () => {
    check(
      fc.property(anySea, (jigsaw) => {
        for (const way of ORIENTATIONS) {
          const image = imageOf(applySequence(imageOf(jigsaw.image), way).rows());
          given({ image });
          expect(roughness(image)).toBeLike(jigsaw.roughness);
        }
      }),
      2,
    );
  });

  test.each([
    { name: 'a calm sea', image: sea(21, 4, []) },
    { name: 'a sea with nothing but a monster', image: sea(20, 3, [{ x: 0, y: 0 }]) },
  ])('is 0 for $name', ({ image }) => {
    expect(roughness(image)).toBeLike(0);
  });

  test('takes the best orientation, wherever that comes among the eight', () => {
    const upsideDown = applySequence(MONSTER, ['FlipVertical']).rows();
    const rows = [
      ...sea(20, 8, [
        { x: 0, y: 0 },
        { x: 0, y: 4 },
      ]).rows(),
      ...upsideDown,
    ];
    const all = ORIENTATIONS.map((way) => roughness(applySequence(imageOf(rows), way)));
    expect(all).toBeLike(ORIENTATIONS.map(() => 15));
  });

  test('is right for a rough sea of 400×400, more than ten times real size', () => {
    // Calm lines, 10 apart, leave no room for a monster but the one that is drawn.
    const monster = sea(400, 400, [{ x: 380, y: 397 }]);
    const isWave = (x: number, y: number) => y < 396 && x % 10 > 0 && y % 10 > 0;
    const image = new Grid(400, 400, (x, y) => (isWave(x, y) ? '#' : monster.at(x, y)));
    expect(roughness(image)).toBeLike(360 * 356);
  });
});

test.each([
  { name: 'findMonsters', look: findMonsters },
  { name: 'markMonsters', look: markMonsters },
  { name: 'roughness', look: roughness },
])('$name changes neither its image nor an earlier result', ({ look }) => {
  expect(look).toBePureOn([sea(21, 4, [{ x: 0, y: 0 }])], [sea(21, 4, [{ x: 1, y: 1 }])]);
});

describe('solveJigsaw', () => {
  test('gives both answers, however the tiles are turned, flipped and shuffled', () => {
    check(
      fc.property(anyJigsaw(), (jigsaw) => expectAnswers(solveJigsaw(jigsaw.text), jigsaw)),
      5,
    );
  });

  test.each(LARGE_JIGSAWS)('solves $name', ({ build }) => {
    const jigsaw = build();
    expectAnswers(solveJigsaw(jigsaw.text), jigsaw);
  });
});
