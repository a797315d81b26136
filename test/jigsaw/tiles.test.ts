import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseTiles } from '../../src/jigsaw/tiles';
import { drawn } from '../support/images';
import { anyJigsaw } from '../support/jigsaws';
import { check } from '../support/property';
import { refusalOf } from '../support/refusal-of';

test('Reading a puzzle gives back the tiles that were written', () => {
  check(
    fc.property(anyJigsaw(), fc.constantFrom('\n', '\r\n'), ({ text, pieces }, lineEnd) => {
      const tiles = parseTiles(text.replaceAll('\n', lineEnd));
      expect(tiles.map(({ id, pixels }) => ({ id, rows: drawn(pixels).split('\n') }))).toEqual(
        pieces,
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
      const { place } = refusalOf(() =>
        parseTiles(`${text.slice(0, index)}?${text.slice(index + 1)}`),
      );
      expect(place).toEqual({ line: before.length, column: before[before.length - 1].length + 1 });
    }),
    25,
  );
});

test('A puzzle that is cut off in its last tile is refused', () => {
  check(
    fc.property(anyJigsaw(), fc.integer({ min: 1, max: 50 }), ({ text }, lost) => {
      const { place } = refusalOf(() => parseTiles(text.trimEnd().slice(0, -lost)));
      const lastHeading = text.split('\n').findLastIndex((line) => line.startsWith('Tile')) + 1;
      expect(place?.line).toBeGreaterThanOrEqual(lastHeading);
    }),
    25,
  );
});
