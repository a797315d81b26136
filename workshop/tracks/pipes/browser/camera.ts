import { Point } from '../../rows';
import { Window, windowRound } from '../pictures/geometry';

const [ACROSS, DOWN] = [14, 10];

/**
 * For each number of visits, the cells that the close-up shows. It holds still until the walker's
 * next cell is on its rim, and then has that cell in the middle.
 */
export function windowsOf(whole: Window, loop: readonly Point[]): Window[] {
  let window = windowRound(loop[0], ACROSS, DOWN, whole);
  return [...loop, loop[0]].map((cell) => {
    const wanted = windowRound(cell, ACROSS, DOWN, whole);
    const isInView = (axis: keyof Point, size: number): boolean =>
      window[axis] === wanted[axis] ||
      (cell[axis] > window[axis] && cell[axis] < window[axis] + size - 1);
    if (!isInView('x', window.width) || !isInView('y', window.height)) window = wanted;
    return window;
  });
}
