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
  ['2.08e+21\n273', ['273', undefined]],
  ['8 1', ['1', undefined]],
  ['', [undefined, undefined]],
  ['1,234\n5 ms', ['234', '5']],
  ['Part 1: 8 in 12 ms\nPart 2: 1 [340 µs]\nTotal time: 13', ['8', '1']],
  ['Part 1 (12 ms): 8\nPart 1 took 3\nPart 2 (0:00:01 s): 1\nPart 2 time: 7', ['8', '1']],
  ['Part 1: 8, Part 2: 1', ['8', '1']],
  ['{"part1": 8, "part2": "1"}', ['8', '1']],
  ['Part Two: 1\nPart One: 8', ['8', '1']],
  ['p1 8 p2 1', ['8', '1']],
  ['Day 10 part a: 7,093\nDay 10 part b: 407 (of 19,600 cells)', ['7093', '407']],
  ['Part 1: 68 781 323 018 729\nPart 2: 1.629', ['68781323018729', '1629']],
  ['Part 1: 8.000\nPart 2: 1_629', ['8', '1629']],
  ['--- Part 1 ---\n8\n\nPart 2:\n  Answer: 1\nDone in 2 seconds', ['8', '1']],
  ['8 (part 1)\n1 (part 2)', ['8', '1']],
  ['Part 1 (sample): 4\nPart 1: 8\nPart 2: 1', ['8', '1']],
  ['Part 1: 8\n1', ['8', '1']],
  ['Part 1: 8\nPart 2: None', ['8', undefined]],
  ['Part 1: 8\nPart 2: unsolved\nRead 140 rows', ['8', undefined]],
  ['Part 1: 8\nTook 12 ms', ['8', undefined]],
])('%j gives %j', (output, answers) => {
  expect(answersIn(output)).toEqual(answers);
});

test.each([
  ['Part 1: 8\nPart 2: 1', 1, '8'],
  ['Read 140 rows\n8', 1, '8'],
  ['Part 2: 1 (3 ms)', 2, '1'],
])('%j gives for part %i alone %s', (output, part, answer) => {
  expect(answersIn(output, [part])).toEqual([answer]);
});
