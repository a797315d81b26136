import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { InputError } from '../../src/grid/input-error';
import { parseTiles } from '../../src/jigsaw/tiles';

const blankTile = (id: number) => `Tile ${id}:\n...\n...\n...\n`;

describe('parseTiles', () => {
  test.each([
    { layout: 'Windows line ends', text: 'Tile 7:\r\n##.\r\n...\r\n..#\r\n' },
    { layout: 'blank lines inside it', text: 'Tile 7:\n\n##.\n\n...\n..#' },
  ])('reads a tile with $layout', ({ text }) => {
    const [{ id, pixels }] = parseTiles(text);
    expect(id).toBe(7);
    expect(pixels.rows().map((row) => row.join(''))).toEqual(['##.', '...', '..#']);
  });

  test('gives back the ids that were written, in their order', () => {
    fc.assert(
      fc.property(fc.uniqueArray(fc.nat(), { minLength: 1 }), (ids) => {
        const text = ids.map(blankTile).join('\n');
        expect(parseTiles(text).map((tile) => tile.id)).toEqual(ids);
      }),
    );
  });

  test.each(['Tile :', 'Tile 7', 'Tile -7:', 'Tile 7.5:'])(
    'refuses the heading "%s"',
    (heading) => {
      expect(() => parseTiles(`${heading}\n...\n...\n...`)).toThrow(InputError);
    },
  );

  test('refuses the id 0 if it is used twice', () => {
    expect(() => parseTiles(blankTile(0) + blankTile(0))).toThrow(InputError);
  });
});
