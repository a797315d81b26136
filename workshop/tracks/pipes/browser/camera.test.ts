import { expect, test } from '@jest/globals';
import { parseMaze } from '../../../../src/pipes/maze';
import { traceLoop } from '../../../../src/pipes/loop';
import { generatePipes } from '../generator/generate';
import { isIn } from '../pictures/geometry';
import { windowsOf } from './camera';

test('on a real maze the close-up always has the walker in it, and seldom moves', () => {
  const loop = traceLoop(parseMaze(generatePipes({ seed: 1 }).text)).map((one) => one.position);
  const windows = windowsOf({ width: 140, height: 140 }, loop);
  const lost = loop.filter((cell, n) => !isIn(windows[n], cell));
  expect(lost).toEqual([]);
  const moves = windows.filter((window, n) => n > 0 && window !== windows[n - 1]);
  expect(moves.length).toBeLessThan(loop.length / 12);
});

test('a small maze is shown whole', () => {
  const whole = { x: 0, y: 0, width: 3, height: 2 };
  const loop = traceLoop(parseMaze('S7.\nLJ.')).map((one) => one.position);
  expect(windowsOf(whole, loop)).toEqual(Array(5).fill(whole));
});
