import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { range } from '../../src/grid/grid';
import { parseTiles } from '../../src/jigsaw/tiles';
import { anyJigsaw, Jigsaw, LARGE_JIGSAWS, similarJigsaws } from '../support/jigsaws';
import '../support/matchers';
import { numbered } from '../support/numbered';
import { check, given } from '../support/property';
import { refusalOf } from '../support/refusal-of';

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

  test('may have 1,440 tiles, which stay in the order of the text', () => {
    const ids = range(1440).reverse();
    expect(idsIn(ids.map((id) => blankTile(id)).join('\n'))).toBeLike(ids);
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
  /** Takes the heading and the rows of one tile, and the heading of an earlier one. */
  type Damage = (lines: string[], earlierHeading: string) => string[];

  test.each<[string, Damage]>([
    ['has lost its last row', (lines) => lines.slice(0, -1)],
    ['has lost its last pixel', (lines) => lines.with(-1, lines[1].slice(1))],
    [
      'has one pixel in the wrong row',
      (lines) => lines.with(2, `${lines[2]}.`).with(3, lines[3].slice(1)),
    ],
    [
      'is a smaller square',
      ([heading, , ...rows]) => [heading, ...rows.map((row) => row.slice(1))],
    ],
    ['has the id of an earlier tile', (lines, earlierHeading) => lines.with(0, earlierHeading)],
    [
      'has an earlier id, with a 0 in front',
      (lines, earlierHeading) => lines.with(0, earlierHeading.replace(' ', ' 0')),
    ],
  ])('is refused within a tile that %s', (_, damage) => {
    check(
      fc.property(anyJigsaw(), fc.nat(), fc.nat(), ({ text }, nth, other) => {
        const blocks = text
          .trimEnd()
          .split('\n\n')
          .map((block) => block.split('\n'));
        const at = 1 + (nth % (blocks.length - 1));
        const block = damage(blocks[at], blocks[other % at][0]);
        const damaged = blocks
          .with(at, block)
          .map((lines) => lines.join('\n'))
          .join('\n\n');
        const first = at * (blocks[0].length + 1) + 1;
        const last = first + block.length - 1;
        given({ 'the damaged part of the text': numbered(damaged, first, last) });

        const line = refusalOf(() => parseTiles(damaged)).place?.line;
        expect(range(block.length).map((n) => first + n)).toContain(line);
      }),
      4,
    );
  });

  test('is refused at a strange symbol, wherever that is', () => {
    check(
      fc.property(anyJigsaw(), fc.nat(), fc.constantFrom(...'?O0x,'), ({ text }, nth, symbol) => {
        const pixels = [...text.matchAll(/[#.]/g)];
        const { index } = pixels[nth % pixels.length];
        const damaged = text.slice(0, index) + symbol + text.slice(index + 1);
        const before = text.slice(0, index).split('\n');
        const place = { line: before.length, column: before[before.length - 1].length + 1 };
        given({ 'the damaged line': numbered(damaged, place.line, place.line) });

        expect(() => parseTiles(damaged)).toThrowInputError(place);
      }),
      12,
    );
  });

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
