import { describe, test } from '@jest/globals';
import fc from 'fast-check';
import { Grid, range } from '../../src/grid/grid';
import { InputError } from '../../src/grid/input-error';
import { assemble } from '../../src/jigsaw/assembly';
import { indexEdges } from '../../src/jigsaw/matching';
import { agreedArrangement, findArrangements } from '../../src/jigsaw/search';
import { solveJigsaw } from '../../src/jigsaw/solve';
import { Arrangement, ORIENTATIONS, OrientedTile, Tile } from '../../src/jigsaw/vocabulary';
import {
  anyImage,
  anyJigsaw,
  boxOf,
  check,
  counting,
  expect,
  expectAnswers,
  expectFinished,
  fromEverySide,
  given,
  Jigsaw,
  jigsawOf,
  laid,
  linesOf,
  moved,
  pictureOf,
  seed,
  similarJigsaws,
  tileOf,
  wholeOf,
  withBlankEdge,
} from '../../workshop/api';

const PLENTY = 1_000_000;
const anyMisleadingJigsaw = anyJigsaw(['ambiguous-edges']);

const search = (tiles: Tile[], budget = PLENTY) => [
  ...findArrangements(tiles, indexEdges(tiles), budget),
];

const picturesOf = (all: Arrangement[]) =>
  new Set(all.map((one) => fromEverySide(pictureOf(one))[0]));

/** Four or six tiles of side 4, cut from one picture. Most of their edges match others by chance. */
const anyCrowdedBox = fc
  .tuple(
    fc.constantFrom(2, 3),
    fc.noShrink(fc.noBias(anyImage(10, 10))),
    fc.constantFrom(...ORIENTATIONS),
  )
  .map(([width, picture, way]) => {
    const cut = (id: number) => {
      const [left, top] = [3 * (id % width), 3 * Math.floor(id / width)];
      const pixels = new Grid(4, 4, (x, y) => picture.at(left + x, top + y));
      return tileOf({ id, rows: linesOf(id % 2 === 0 ? moved(pixels, way) : pixels) });
    };
    return boxOf(range(2 * width).map(cut));
  });

/** The slow and sure way: each way to lay the `rest` after those that are `down`, in two columns. */
function* layInPairs(rest: OrientedTile[], down: OrientedTile[] = []): Generator<Arrangement> {
  if (rest.length === 0) yield new Grid(2, down.length / 2, (x, y) => down[2 * y + x]);
  const [above, left] = [down.at(-2), down.length % 2 === 1 ? down.at(-1) : undefined];
  for (const way of rest) {
    if (above && above.edges.bottom !== way.edges.top) continue;
    if (left && left.edges.right !== way.edges.left) continue;
    yield* layInPairs(
      rest.filter(({ tile }) => tile !== way.tile),
      [...down, way],
    );
  }
}

describe('findArrangements', () => {
  function expectFound(jigsaw: Jigsaw) {
    given({ tiles: jigsaw });
    const found = search(jigsaw.tiles);
    expect(found.length > 0).toBeLike(true, (some) => (some ? 'an arrangement' : 'none'));
    for (const arrangement of found) expectFinished(arrangement, jigsaw);
  }

  /** The arrangements, or `undefined` if the search gives up. */
  function searchWithin(budget: number, { tiles }: Jigsaw) {
    try {
      return search(tiles, budget);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  test('finds the true arrangement and no other, despite a misleading edge', () => {
    check(
      fc.property(anyMisleadingJigsaw, (jigsaw) => expectFound(jigsaw)),
      8,
    );
  });

  test('finds every picture that the tiles can make, however many edges are alike', () => {
    check(
      fc.property(anyCrowdedBox, (tiles) => {
        const all = [
          ...layInPairs(tiles.flatMap((tile) => ORIENTATIONS.map((way) => laid(tile, way)))),
        ];
        fc.pre(all.length <= 100);
        const [yours, expected] = [picturesOf(search(tiles)), picturesOf(all)];
        expect(yours.size).toBeLike(expected.size, (count) => `${count} different pictures`);
        expect(yours).toHaveSameMembers(expected, String);
      }),
      6,
    );
  });

  test('finds all eight ways of a middle tile whose border is the same in each', () => {
    const { layout } = jigsawOf({ seed, size: 3, tileSide: 20 });
    const whole = wholeOf(layout);
    // The middle tile's border, and the edges that touch it, become blank.
    const within = (from: number, to: number, ...both: number[]) =>
      both.every((n) => n >= from && n <= to);
    const pixelAt = (x: number, y: number) => {
      if (within(21, 38, x, y)) return x === 21 && y === 22 ? '#' : '.';
      return within(19, 40, x, y) ? '.' : whole[y][x];
    };
    const tiles = counting(3, 3)
      .points()
      .map((at, id) => ({
        id,
        pixels: new Grid(20, 20, (x, y) => pixelAt(20 * at.x + x, 20 * at.y + y)),
      }));
    expect(picturesOf(search(tiles)).size).toBeLike(8, (count) => `${count} different pictures`);
  });

  test('joins tiles at a blank edge', () => {
    check(
      fc.property(anyJigsaw(), fc.nat(), (jigsaw, nth) => expectFound(withBlankEdge(jigsaw, nth))),
      4,
    );
  });

  test('joins tiles of side 32', () => {
    expectFound(jigsawOf({ seed, size: 2, tileSide: 32 }));
  });

  test('does not mix up two jigsaws whose tiles have the same ids', () => {
    similarJigsaws().forEach(expectFound);
  });

  test('finds nothing, whichever tile is missing', () => {
    check(
      fc.property(anyJigsaw(), fc.nat(8), (jigsaw, lost) => {
        const tiles = boxOf(jigsaw.tiles.toSpliced(lost % jigsaw.tiles.length, 1));
        given({ 'tiles, one short of a jigsaw': tiles });
        expect(search(tiles).length).toBeLike(0, (count) => `${count} arrangements`);
      }),
      6,
    );
  });

  test('finds nothing in an empty box', () => {
    expect(search([])).toEqual([]);
  });

  test('either solves 144 tiles or gives up, but never comes back with nothing', () => {
    const jigsaw = jigsawOf({ seed });
    if (searchWithin(10_000, jigsaw)) expectFound(jigsaw);
    else expect(() => search(jigsaw.tiles, 10_000)).toThrowInputError();
  });

  // 25 tiles make only a square. 24 make three shapes, so they need far more tries in all, though
  // no more for any one shape. These tiles are the same under every seed, to keep that so.
  test('spends one budget on all the shapes of rectangle together', () => {
    const [square, oblong] = [
      [5, 5],
      [4, 6],
    ].map(([size, height]) => jigsawOf({ seed: 1, size, height }));
    let enough = 25;
    while (!searchWithin(enough, square) && enough < PLENTY) enough = Math.ceil(1.4 * enough);
    expect(() => search(oblong.tiles, enough)).toThrowInputError();
  });

  test('starts each search with the whole of its budget', () => {
    const [jigsaw] = similarJigsaws();
    let enough = 4;
    while (!searchWithin(enough, jigsaw) && enough < PLENTY) enough *= 2;
    for (let again = 0; again < 3; again++) expect(search(jigsaw.tiles, enough)).not.toEqual([]);
  });

  test('changes neither its arguments nor earlier arrangements', () => {
    const findAll = (...args: Parameters<typeof findArrangements>) => [
      ...findArrangements(...args),
    ];
    expect(findAll).toBePureOn(
      ...similarJigsaws().map(({ tiles }) => [tiles, indexEdges(tiles), PLENTY]),
    );
  });
});

describe('agreedArrangement', () => {
  /** Tiles with these ids, in rows. They are blank, but for some waves inside tile 2. */
  function withWaves(ids: number[][], waves: number): Arrangement {
    const lay = (id: number): OrientedTile => {
      const isWave = (x: number, y: number) =>
        id === 2 && x % 5 > 0 && y % 5 > 0 && 4 * (y - 1) + x <= waves;
      const tile = { id, pixels: new Grid(6, 6, (x, y) => (isWave(x, y) ? '#' : '.')) };
      return { tile, orientation: ['NoOp'], edges: { top: 0, right: 0, bottom: 0, left: 0 } };
    };
    return Grid.fromRows(ids.map((row) => row.map(lay)));
  }

  const blank = (ids: number[][]) => withWaves(ids, 0);

  function expectOneOf(arrangements: Arrangement[]) {
    // An iterator can be read only once, as a generator can.
    const agreed = agreedArrangement(arrangements.values());
    const isOne = arrangements.some((arrangement) => arrangement === agreed);
    expect(isOne).toBeLike(true, (is) => (is ? 'one of the arrangements' : 'something else'));
  }

  test('finds that a jigsaw agrees with itself, from whichever corner it was assembled', () => {
    check(
      fc.property(anyJigsaw(), ({ tiles }) => {
        expectOneOf([tiles, tiles.toReversed()].map((order) => assemble(order, indexEdges(order))));
      }),
      3,
    );
  });

  test('gives back an arrangement that is the only one', () => {
    expectOneOf([
      blank([
        [0, 1],
        [2, 3],
      ]),
    ]);
  });

  test('accepts other corners, if their product is the same', () => {
    expectOneOf([
      blank([
        [1, 3, 2],
        [5, 4, 6],
      ]),
      blank([
        [1, 2, 3],
        [5, 6, 4],
      ]),
    ]);
  });

  const N = 1_000_000_000;
  const ONE = [
    [1, 2, 3],
    [4, 5, 6],
  ];
  const OTHER = [
    [2, 1, 3],
    [4, 5, 6],
  ];

  test.each([
    { when: 'only the second of three differs', all: [ONE, OTHER, ONE] },
    { when: 'only the first of three differs', all: [OTHER, ONE, ONE] },
    { when: 'only the last of 150 differs', all: [...range(149).map(() => ONE), OTHER] },
    {
      when: 'the first has the product 0',
      all: [
        [
          [0, 2, 3],
          [4, 5, 6],
        ],
        [
          [2, 0, 3],
          [4, 5, 6],
        ],
      ],
    },
    {
      when: 'products past 2^53 differ by very little',
      all: [
        [
          [1, N + 1, N],
          [2, N + 2, N + 3],
        ],
        [
          [1, N, N + 1],
          [2, N + 3, N + 2],
        ],
      ],
    },
  ])('refuses arrangements when $when', ({ all }) => {
    expect(() => agreedArrangement(all.map(blank).values())).toThrowInputError();
  });

  test.each([
    {
      answers: '56 and 10, against 561 and 0',
      waves: 10,
      corners: [
        [1, 3],
        [11, 17],
      ],
    },
    {
      answers: '56 and 16, against 72 and 0',
      waves: 16,
      corners: [
        [1, 3],
        [4, 6],
      ],
    },
  ])('keeps the two answers apart: $answers', ({ waves, corners }) => {
    const all = [
      withWaves(
        [
          [1, 2],
          [4, 7],
        ],
        waves,
      ),
      blank(corners),
    ];
    expect(() => agreedArrangement(all)).toThrowInputError();
  });

  test.each([{ waves: [0, 3] }, { waves: [3, 0] }, { waves: [3, 4, 3] }, { waves: [3, 3, 4] }])(
    'refuses one layout with the roughnesses $waves',
    ({ waves }) => {
      const all = waves.map((count) => withWaves(ONE, count));
      expect(() => agreedArrangement(all.values())).toThrowInputError();
    },
  );

  test('accepts another shape, if the answers are the same', () => {
    expectOneOf([
      blank(ONE),
      blank([
        [1, 4],
        [2, 5],
        [3, 6],
      ]),
    ]);
  });

  test('changes neither its list nor a later answer', () => {
    expect(agreedArrangement).toBePureOn([[ONE, ONE].map(blank)], [[blank(OTHER)]], [[]]);
  });
});

test('With the search to fall back on, a misleading edge changes neither answer', () => {
  check(
    fc.property(anyMisleadingJigsaw, (jigsaw) => expectAnswers(solveJigsaw(jigsaw.text), jigsaw)),
    5,
  );
});
