import { expect, test } from '@jest/globals';
import { parseMaze } from '../../../../src/pipes/maze';
import { traceLoop } from '../../../../src/pipes/loop';
import { generatePipes } from '../generator/generate';
import { windowsOf } from './camera';

test('on a real maze the close-up always has the walker in it, and seldom moves', () => {
  const loop = traceLoop(parseMaze(generatePipes({ seed: 1 }).text)).map(({ position }) => [
    position.x,
    position.y,
  ]);
  const windows = windowsOf({ width: 140, height: 140, loop });
  const lost = loop.filter(([x, y], n) => {
    const [left, top, width, height] = windows[n];
    return x < left || y < top || x >= left + width || y >= top + height;
  });
  expect(lost).toEqual([]);
  const moves = windows.filter((window, n) => n > 0 && String(window) !== String(windows[n - 1]));
  expect(moves.length).toBeLessThan(loop.length / 12);
});

test('a small maze is shown whole', () => {
  const loop = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ];
  expect(windowsOf({ width: 3, height: 2, loop })).toEqual(Array(5).fill([0, 0, 3, 2]));
});
