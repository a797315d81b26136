import { expect, test } from '@jest/globals';
import { numberedLines } from '../../src/grid/lines';

test('Lines keep their numbers through blank lines and any line ends', () => {
  expect(numberedLines('\uFEFFa  \r\n \nb\rc\n\n')).toEqual([
    { number: 1, text: 'a' },
    { number: 3, text: 'b' },
    { number: 4, text: 'c' },
  ]);
});
