import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { InputError } from '../../src/grid/input-error';
import { parseMaze } from '../../src/pipes/maze';

describe('parseMaze', () => {
  test('reads the line ends of Windows', () => {
    expect(parseMaze('S7\r\nLJ\r\n').cells.rows()).toEqual([
      ['S', '7'],
      ['L', 'J'],
    ]);
  });

  test('keeps the number that each row has in the text', () => {
    expect(parseMaze('\nS7\n\nLJ').lines).toMatchObject([
      { number: 2, text: 'S7' },
      { number: 4, text: 'LJ' },
    ]);
  });

  test.each([
    { fault: 'a small letter', text: 'S7\nlJ' },
    { fault: 'a space in a row', text: 'S-7\n| |\nL-J' },
    { fault: 'a long row that makes up for a short one', text: 'S-\n|\n...' },
  ])('refuses $fault', ({ text }) => {
    expect(() => parseMaze(text)).toThrow(InputError);
  });

  test('finds the S wherever it is', () => {
    fc.assert(
      fc.property(fc.record({ x: fc.nat(11), y: fc.nat(4) }), ({ x, y }) => {
        const rows = Array.from({ length: 5 }, () => [...'............']);
        rows[y][x] = 'S';
        const { start } = parseMaze(rows.map((row) => row.join('')).join('\n'));
        expect(start).toMatchObject({ x, y });
      }),
    );
  });
});
