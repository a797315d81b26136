import { describe, expect, test } from '@jest/globals';
import { GenerateOptions } from '../../generated';
import { backwards, orient, Rows, times } from '../../rows';
import { buildJigsaw, generateJigsaw, Piece } from './generate';
import { JIGSAW_KINDS } from './kinds';

const SEEDS = times(12, (seed) => seed);
const MONSTER = ['..................#.', '#....##....##....###', '.#..#..#..#..#..#...'];

const column = (rows: Rows, x: number) => rows.map((row) => row.at(x)).join('');
const marks = (rows: Rows) =>
  rows.flatMap((row, y) => [...row.matchAll(/#/g)].map(({ index }) => [index, y]));

/** Each line of the grid once, read in whichever direction sorts first. */
function seamsOf(layout: readonly (readonly Piece[])[]) {
  const seams = layout.flatMap((row, y) =>
    row.flatMap(({ rows }, x) => [
      rows[rows.length - 1],
      column(rows, -1),
      ...(y === 0 ? [rows[0]] : []),
      ...(x === 0 ? [column(rows, 0)] : []),
    ]),
  );
  return seams.map((seam) => [seam, backwards(seam)].sort()[0]);
}

function flawsOf(options: GenerateOptions) {
  const seams = seamsOf(buildJigsaw(options).layout);
  const palindromes = seams.filter((seam) => seam === backwards(seam)).length;
  return { palindromes, repeats: seams.length - new Set(seams).size };
}

/** The pixels of each monster, in the orientation where they cover most. */
function monstersIn(image: Rows) {
  const body = marks(MONSTER);
  const sightings = times(8, (way) => {
    const rows = orient(image, way);
    const [headX, headY] = body[0];
    return marks(rows)
      .map(([x, y]) => [x - headX, y - headY])
      .filter(([x, y]) => body.every(([dx, dy]) => rows[y + dy]?.[x + dx] === '#'))
      .map(([x, y]) => body.map(([dx, dy]) => `${x + dx},${y + dy}`));
  });
  return sightings.sort((a, b) => new Set(b.flat()).size - new Set(a.flat()).size)[0];
}

test('the default looks like a real input', () => {
  const { pieces, image } = buildJigsaw({ seed: 1 });
  expect(generateJigsaw({ seed: 1 }).text).toMatch(/^(Tile \d{4}:\n([#.]{10}\n){10}\n?){144}$/);
  expect(new Set(pieces.map(({ id }) => id)).size).toBe(144);
  expect(flawsOf({ seed: 1 })).toEqual({ palindromes: 0, repeats: 0 });
  expect(monstersIn(image).length).toBeGreaterThanOrEqual(15);
  expect(monstersIn(image).length).toBeLessThanOrEqual(43);
});

test('a seed always gives the same puzzle, and another seed another', () => {
  expect(generateJigsaw({ seed: 5 })).toEqual(generateJigsaw({ seed: 5 }));
  expect(generateJigsaw({ seed: 6 }).text).not.toBe(generateJigsaw({ seed: 5 }).text);
});

describe.each([[], ...Object.keys(JIGSAW_KINDS).map((kind) => [kind])].map((kinds) => ({ kinds })))(
  'kinds $kinds',
  ({ kinds }) => {
    const jigsaws = SEEDS.map((seed) => buildJigsaw({ seed, size: 4, kinds }));

    test('the layout fits together, and the pieces are its tiles', () => {
      for (const { layout, pieces } of jigsaws) {
        const isRight = ({ id, rows }: Piece, x: number, y: number) => {
          const piece = pieces.find((other) => other.id === id);
          return (
            (x === 0 || column(rows, 0) === column(layout[y][x - 1].rows, -1)) &&
            (y === 0 || rows[0] === layout[y - 1][x].rows.at(-1)) &&
            times(8, (way) => orient(rows, way).join()).includes(piece?.rows.join())
          );
        };
        expect(pieces).toHaveLength(layout.flat().length);
        expect(layout.flatMap((row, y) => row.filter((one, x) => !isRight(one, x, y)))).toEqual([]);
      }
    });

    test('the roughness is what a search of the image finds', () => {
      for (const { image, roughness } of jigsaws) {
        expect(roughness).toBe(marks(image).length - new Set(monstersIn(image).flat()).size);
      }
    });
  },
);

describe('each kind is what it says', () => {
  const build = (kind: string) => buildJigsaw({ seed: 3, size: 4, kinds: [kind] });

  test('rectangle', () => {
    expect(build('rectangle').layout.map((row) => row.length)).toEqual([4, 4, 4]);
  });

  test('other-side', () => {
    expect(build('other-side').pieces[0].rows).toHaveLength(13);
  });

  test('large-ids', () => {
    const { cornerProduct } = build('large-ids');
    expect(BigInt(Number(cornerProduct))).not.toBe(cornerProduct);
  });

  test('overlapping-monsters', () => {
    const pixels = monstersIn(build('overlapping-monsters').image).flat();
    expect(new Set(pixels).size).toBeLessThan(pixels.length);
  });

  test('border-monsters', () => {
    expect(monstersIn(build('border-monsters').image).flat()).toContain('31,30');
  });

  test('no-monsters', () => {
    expect(monstersIn(build('no-monsters').image)).toEqual([]);
  });

  test('ambiguous-edges', () => {
    const flaws = SEEDS.map((seed) => flawsOf({ seed, size: 3, kinds: ['ambiguous-edges'] }));
    expect(new Set(flaws.map(({ palindromes, repeats }) => `${palindromes} ${repeats}`))).toEqual(
      new Set(['1 0', '0 1']),
    );
  });
});

test('edges stay unique when they are scarce, and when tiles are many', () => {
  expect(flawsOf({ seed: 1, size: 15, tileSide: 10 })).toEqual({ palindromes: 0, repeats: 0 });
  expect(flawsOf({ seed: 1, size: 30 })).toEqual({ palindromes: 0, repeats: 0 });
});

test.each([
  [{ size: 1 }, /from 2 to 100/],
  [{ size: 101 }, /from 2 to 100/],
  [{ size: 2.5 }, /whole number/],
  [{ height: 1 }, /height/],
  [{ tileSide: 33 }, /from 3 to 32/],
  [{ size: 16, tileSide: 10 }, /need 544 different edges, and a side of 10 allows 496/],
  [{ kinds: ['round'] }, /no kind of jigsaw called "round"/],
  [{ size: 3, height: 3, kinds: ['rectangle'] }, /height that differs/],
  [{ tileSide: 10, kinds: ['other-side'] }, /not 10/],
  [{ size: 2, kinds: ['overlapping-monsters'] }, /26 pixels long/],
  [{ kinds: ['no-monsters', 'border-monsters'] }, /cannot both/],
])('%j is refused', (options, reason) => {
  expect(() => generateJigsaw({ seed: 1, ...options })).toThrow(
    expect.objectContaining({ name: 'Refusal', message: expect.stringMatching(reason) }),
  );
});
