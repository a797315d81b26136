import { describe, test } from '@jest/globals';
import fc from 'fast-check';
import { Grid, range } from '../../src/grid/grid';
import { Point } from '../../src/grid/point';
import { findMonsters, markMonsters, roughness } from '../../src/jigsaw/monsters';
import { solveJigsaw } from '../../src/jigsaw/solve';
import { Image, MONSTER, ORIENTATIONS, Sequence } from '../../src/jigsaw/vocabulary';
import {
  anyJigsaw,
  check,
  expect,
  expectAnswers,
  given,
  jigsawOf,
  LARGE_JIGSAWS,
  moved,
} from '../../workshop/api';

const BODY = MONSTER.points().filter(({ x, y }) => MONSTER.at(x, y) === '#');

/** A sea of `water`, with a monster drawn in `ink` at each of `boxes`. */
function sea(width: number, height: number, boxes: Point[], ink = '#', water = '.') {
  const rows = range(height).map(() => Array<string>(width).fill(water));
  for (const box of boxes) for (const { x, y } of BODY) rows[box.y + y][box.x + x] = ink;
  return Grid.fromRows(rows);
}

const showPosition = ({ x, y }: Point) => `(${x}, ${y})`;

/** The slow and sure way: every position of the box, and then the pixels that monsters cover. */
function survey(image: Image) {
  const partsAt = (box: Point) => BODY.map(({ x, y }) => ({ x: box.x + x, y: box.y + y }));
  const boxes = image
    .points()
    .filter(({ x, y }) => x + MONSTER.width <= image.width && y + MONSTER.height <= image.height)
    .filter((box) => BODY.every(({ x, y }) => image.at(box.x + x, box.y + y) === '#'));
  return { boxes, covered: new Set(boxes.flatMap(partsAt).map(showPosition)) };
}

/** So rough that monsters come by chance: in several orientations, overlapping, at the borders. */
const anyStorm = fc
  .tuple(
    fc.integer({ min: 19, max: 26 }),
    fc.constantFrom(3, 4, 7, 21, 24),
    fc.noShrink(fc.noBias(fc.array(fc.nat(5), { minLength: 624, maxLength: 624 }))),
    fc.constantFrom<Sequence>([], [], ['Clockwise90']),
  )
  .map(([width, height, dice, way]) =>
    moved(new Grid(width, height, (x, y) => (dice[y * width + x] > 0 ? '#' : '.')), way),
  );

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

  test('monsters are told apart in a sea more than 1,000 wide, or high', () => {
    const far = [100, 128, 256, 1000, 1024];
    expectMonstersAt(1044, 4, [{ x: 0, y: 1 }, ...far.map((x) => ({ x, y: 0 }))]);
    expectMonstersAt(21, 1027, [{ x: 1, y: 0 }, ...far.map((y) => ({ x: 0, y }))]);
  });

  test('in a storm, just the monsters that lie upright are found and marked', () => {
    check(
      fc.property(anyStorm, (image) => {
        const { boxes, covered } = survey(image);
        const mark = (x: number, y: number) =>
          covered.has(showPosition({ x, y })) ? 'O' : image.at(x, y);
        expect(findMonsters(image)).toHaveSameMembers(boxes, showPosition);
        expect(markMonsters(image)).toLookLike(new Grid(image.width, image.height, mark));
      }),
      15,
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
    const image = moved(MONSTER, ['FlipVertical']);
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
          const image = moved(Grid.fromRows(jigsaw.image), way);
          given({ image });
          expect(roughness(image)).toBeLike(jigsaw.roughness);
        }
      }),
      2,
    );
  });

  test('in a storm, takes away just what the best orientation covers', () => {
    check(
      fc.property(anyStorm, (image) => {
        const marks = image
          .rows()
          .flat()
          .filter((pixel) => pixel === '#');
        const covered = ORIENTATIONS.map((way) => survey(moved(image, way)).covered.size);
        expect(roughness(image)).toBeLike(marks.length - Math.max(...covered));
      }),
      15,
    );
  });

  test('tells monsters apart in a sea more than 1,000 wide', () => {
    const far = [100, 128, 256, 1000, 1024].map((x) => ({ x, y: 0 }));
    expect(roughness(sea(1044, 4, [{ x: 0, y: 1 }, ...far]))).toBeLike(0);
  });

  test.each([
    { name: 'a calm sea', image: sea(21, 4, []) },
    { name: 'a sea with nothing but a monster', image: sea(20, 3, [{ x: 0, y: 0 }]) },
  ])('is 0 for $name', ({ image }) => {
    expect(roughness(image)).toBeLike(0);
  });

  test('takes the best orientation, wherever that comes among the eight', () => {
    const upsideDown = moved(MONSTER, ['FlipVertical']).rows();
    const rows = [
      ...sea(20, 8, [
        { x: 0, y: 0 },
        { x: 0, y: 4 },
      ]).rows(),
      ...upsideDown,
    ];
    const all = ORIENTATIONS.map((way) => roughness(moved(Grid.fromRows(rows), way)));
    expect(all).toBeLike(ORIENTATIONS.map(() => 15));
  });

  // No monster has room in it, so that even a slow search is soon over.
  test('is right for a rough sea of 128,000 pixels, more than ten times real size', () => {
    expect(roughness(new Grid(64_000, 2, () => '#'))).toBeLike(128_000);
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
