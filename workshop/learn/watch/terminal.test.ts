import { expect, test } from '@jest/globals';
import { whyNoScreen } from './terminal';

test.each([
  [true, true, 'xterm', undefined],
  [true, true, undefined, undefined],
  [true, true, 'dumb', 'TERM is set to "dumb"'],
  [true, false, 'xterm', 'the output is not a terminal'],
  [false, true, 'xterm', 'the input is not a terminal'],
])('a terminal for input: %s, for output: %s, TERM=%s', (input, output, TERM, reason) => {
  const surroundings = { stdin: { isTTY: input }, stdout: { isTTY: output }, env: { TERM } };
  expect(whyNoScreen(surroundings)).toBe(reason);
});
