import { describe, test } from '@jest/globals';
import fc from 'fast-check';
import { range } from '../../src/grid/grid';
import { InputError } from '../../src/grid/input-error';
import { parseTiles } from '../../src/jigsaw/tiles';
import {
  anyJigsaw,
  check,
  expect,
  given,
  Jigsaw,
  LARGE_JIGSAWS,
  similarJigsaws,
} from '../../workshop/api';

const blankTile = (id: number | string, side = 3) =>
  `Tile ${id}:\n${`${'.'.repeat(side)}\n`.repeat(side)}`;
const idsIn = (text: string) => parseTiles(text).map(({ id }) => id);

describe('a sound puzzle', () => {
  function expectRead(text: string, { pieces }: Jigsaw) {
    const tiles = parseTiles(text);
    expect(tiles.map(({ id }) => id)).toBeLike(pieces.map(({ id }) => id));
    pieces.forEach(({ rows }, n) => expect(tiles[n].pixels).toLookLike(rows));
  }

  test('gives back the tiles that were written', () => {
    check(
      fc.property(anyJigsaw(), fc.constantFrom('\n', '\r\n'), (jigsaw, lineEnd) => {
        given({
          'the text has, one below another': jigsaw,
          'its lines end in': JSON.stringify(lineEnd),
        });
        expectRead(jigsaw.text.replaceAll('\n', lineEnd), jigsaw);
      }),
      8,
    );
  });

  test.each(LARGE_JIGSAWS)('may have $name', ({ build }) => {
    const jigsaw = build();
    expectRead(jigsaw.text, jigsaw);
  });

  test('may have 10,000 tiles, which stay in the order of the text', () => {
    const ids = range(10_000).reverse();
    expect(idsIn(ids.map((id) => blankTile(id)).join('\n'))).toBeLike(ids);
  });

  test('may have any side from 3 to 32, and tiles that look alike', () => {
    for (let side = 3; side <= 32; side++) {
      const tiles = parseTiles(blankTile(1, side) + blankTile(2, side));
      expect(tiles.map(({ pixels }) => pixels.height)).toBeLike([side, side]);
    }
  });

  test('may have ids of up to 15 digits', () => {
    const ids = [2 ** 31, 2 ** 32, 0, 999_999_999_999_999, 999_999_999_999_998];
    expect(idsIn(ids.map((id) => blankTile(id)).join('\n'))).toBeLike(ids);
  });

  test('may have a blank line anywhere, even inside a tile', () => {
    const [tile] = parseTiles('\nTile 7:\n\n##.\n\n...\n..#');
    expect(tile.pixels).toLookLike(['##.', '...', '..#']);
  });

  test('is read in the same way, whatever was read before', () => {
    expect(parseTiles).toBePureOn(...similarJigsaws().map(({ text }) => [text]), [blankTile(1)]);
  });
});

describe('a damaged puzzle', () => {
  /** Four sound tiles, each as its heading and its rows. */
  const BLOCKS = [30, 10, 40, 20].map((id) => [`Tile ${id}:`, '##..', '.#..', '...#', '#.#.']);
  const write = (blocks: string[][]) => blocks.map((lines) => lines.join('\n')).join('\n\n');
  const numbered = (text: string) => text.split('\n').map((line, n) => `${n + 1}\t${line}`);

  function lineOfRefusal(text: string) {
    expect(() => parseTiles(text)).toThrowInputError();
    try {
      parseTiles(text);
    } catch (error) {
      return error instanceof InputError ? error.place?.line : undefined;
    }
  }

  /** Takes the heading and the rows of one tile, and the heading of an earlier one. */
  type Damage = (lines: string[], earlierHeading: string) => string[];

  test.each<[string, Damage]>([
    ['has lost its last row', (lines) => lines.slice(0, -1)],
    ['has lost all its rows', (lines) => lines.slice(0, 1)],
    ['has a row too many', (lines) => [...lines, '....']],
    ['has lost its last pixel', (lines) => lines.with(-1, '#.#')],
    ['has a pixel too many in its last row', (lines) => lines.with(-1, '#.#..')],
    ['has a pixel too many in its first row', (lines) => lines.with(1, '##...')],
    ['has one pixel in the wrong row', (lines) => lines.with(2, '.#...').with(3, '..#')],
    ['is a smaller square', ([heading]) => [heading, '...', '...', '...']],
    ['is a larger square', ([heading]) => [heading, ...Array(5).fill('.....')]],
    ['has a bad heading', (lines) => lines.with(0, 'Tile five:')],
    ['has the id of an earlier tile', (lines, earlier) => lines.with(0, earlier)],
    [
      'has an earlier id, with a 0 in front',
      (lines, earlier) => lines.with(0, earlier.replace(' ', ' 0')),
    ],
  ])('is refused within a tile that %s', (_, damage) => {
    const anyTwo = fc.constantFrom([1, 0], [2, 0], [2, 1], [3, 0], [3, 1], [3, 2]);
    check(
      fc.property(anyTwo, ([at, earlier]) => {
        const block = damage(BLOCKS[at], BLOCKS[earlier][0]);
        const damaged = write(BLOCKS.with(at, block));
        given({ text: numbered(damaged).join('\n') });
        const first = at * (BLOCKS[0].length + 1) + 1;
        expect(range(block.length).map((n) => first + n)).toContain(lineOfRefusal(damaged));
      }),
      20,
    );
  });

  test('is refused at a strange symbol, wherever that is', () => {
    const anySymbol = fc.constantFrom(...'?O0x,*é');
    const anyLineEnd = fc.constantFrom('\n', '\r\n', '\n\n');
    check(
      fc.property(fc.nat(63), anySymbol, anyLineEnd, (nth, symbol, lineEnd) => {
        const text = `\n${write(BLOCKS)}`.replaceAll('\n', lineEnd);
        const { index } = [...text.matchAll(/[#.]/g)][nth];
        const damaged = text.slice(0, index) + symbol + text.slice(index + 1);
        const before = text.slice(0, index).split('\n');
        const place = { line: before.length, column: before[before.length - 1].length + 1 };
        given({
          'the damaged line': numbered(damaged)[place.line - 1].trim(),
          'each line ends in': JSON.stringify(lineEnd),
        });
        expect(() => parseTiles(damaged)).toThrowInputError(place);
      }),
      100,
    );
  });

  test.each(['', '\n\n', 'Tile 7:', '...\n...\n...', 'Tile 7:\n#'])(
    'is refused if it is %j',
    (text) => {
      expect(() => parseTiles(text)).toThrowInputError();
    },
  );

  test.each(['Tile :', 'Tile 7', 'Tile -7:', 'Tile 7.5:', 'Tile 1e3:', 'Tile 0x10:', 'A Tile 7:'])(
    'is refused at the heading "%s"',
    (heading) => {
      expect(() => parseTiles(`\n\n${heading}\n...\n...\n...`)).toThrowInputError({ line: 3 });
    },
  );

  test('is refused if the id 0 is used twice', () => {
    expect(() => parseTiles(blankTile(0) + blankTile(0))).toThrowInputError();
  });

  test('leaves nothing behind for the next puzzle', () => {
    expect(() => parseTiles(blankTile(1, 4) + blankTile(2, 3))).toThrowInputError();
    expect(idsIn(blankTile(1, 3) + blankTile(2, 3))).toBeLike([1, 2]);
  });
});
