import { expect, test } from '@jest/globals';
import { answersIn } from './answers';

test.each([
  ['8\n1\n', ['8', '1']],
  ['Part 1: 8\r\nPart 2: 1\r\n\r\nDone.\r\n', ['8', '1']],
  ['Read 140 rows\npart1=8\npart2=1', ['8', '1']],
  ['It is 8.\nIt is...1.', ['8', '1']],
  ['Part 1: 8 (0.25 ms)\nPart 2: 1 (12ms)\nTook 0.5 s', ['8', '1']],
  ['Part 1: 8.0\nPart 2: -1', ['8', '-1']],
  ['\x1b[33m20899048083289000001n\x1b[39m\n-0', ['20899048083289000001', '0']],
  ['008\n0', ['8', '0']],
  ['2.08e+21\n273', ['273']],
  ['8 1', ['1']],
  ['', []],
])('%j gives %j', (output, answers) => {
  expect(answersIn(output)).toEqual(answers);
});
