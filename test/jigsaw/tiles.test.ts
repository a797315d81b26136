import { test } from '@jest/globals';
import fc from 'fast-check';
import { showPlace } from '../../features/support/places';
import { parseTiles } from '../../src/jigsaw/tiles';
import { expectPicture, expectSame, expectThat } from '../support/expect';
import { anyJigsaw } from '../support/jigsaws';
import { check, given } from '../support/property';
import { refusalOf } from '../support/refusal-of';
import { numbered } from '../support/words';

/** A whole puzzle is too long for the screen, so a failure shows the tile that was damaged. */
function placeOfRefusal(text: string, damagedLine: number) {
  const lines = text.split('\n');
  const first = lines.slice(0, damagedLine).findLastIndex((line) => line.startsWith('Tile')) + 1;
  const blank = lines.indexOf('', first);
  const tile = numbered(text, first, blank < 0 ? lines.length : blank);
  given({ 'the damaged part of the text, with line numbers': tile });
  return refusalOf(() => parseTiles(text)).place;
}

test('Reading a puzzle gives back the tiles that were written', () => {
  check(
    fc.property(anyJigsaw(), fc.constantFrom('\n', '\r\n'), (jigsaw, lineEnd) => {
      given({
        'the text has, one below another': jigsaw,
        'its lines end in': JSON.stringify(lineEnd),
      });
      const tiles = parseTiles(jigsaw.text.replaceAll('\n', lineEnd));
      expectSame(
        'the ids, in order',
        tiles.map(({ id }) => id),
        jigsaw.pieces.map(({ id }) => id),
      );
      jigsaw.pieces.forEach(({ id, rows }, n) =>
        expectPicture(`tile ${id}`, tiles[n].pixels.rows(), rows),
      );
    }),
    25,
  );
});

test('A strange symbol is found wherever it is', () => {
  check(
    fc.property(anyJigsaw(), fc.nat(), ({ text }, choice) => {
      const pixels = [...text.matchAll(/[#.]/g)];
      const { index } = pixels[choice % pixels.length];
      const before = text.slice(0, index).split('\n');
      const expected = { line: before.length, column: before[before.length - 1].length + 1 };
      const place = placeOfRefusal(
        `${text.slice(0, index)}?${text.slice(index + 1)}`,
        expected.line,
      );
      expectSame('the place of the error', showPlace(place), showPlace(expected), String);
    }),
    25,
  );
});

test('A puzzle that is cut off in its last tile is refused', () => {
  check(
    fc.property(anyJigsaw(), fc.integer({ min: 1, max: 50 }), ({ text }, lost) => {
      const heading = text.split('\n').findLastIndex((line) => line.startsWith('Tile')) + 1;
      const line = placeOfRefusal(text.trimEnd().slice(0, -lost), heading)?.line;
      expectThat('the line of the error', (line ?? 0) >= heading, `${heading} or later`, `${line}`);
    }),
    25,
  );
});
