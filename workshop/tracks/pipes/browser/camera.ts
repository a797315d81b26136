import { MazeData } from './data';

const [ACROSS, DOWN] = [14, 10];

/**
 * For each number of visits, the cells that the close-up shows. It holds still until the walker's
 * next cell is on its rim, and then has that cell in the middle.
 */
export function windowsOf({ width, height, loop }: MazeData): readonly (readonly number[])[] {
  const sizes = [Math.min(ACROSS, width), Math.min(DOWN, height)];
  const rooms = [width, height];
  let window: number[] | undefined;
  return [...loop, loop[0]].map((cell) => {
    const middle = sizes.map((size, axis) =>
      Math.max(0, Math.min(cell[axis] - Math.floor(size / 2), rooms[axis] - size)),
    );
    const isInView = (from: number, axis: number): boolean =>
      from === middle[axis] || (cell[axis] > from && cell[axis] < from + sizes[axis] - 1);
    if (!window?.slice(0, 2).every(isInView)) window = [...middle, ...sizes];
    return window;
  });
}
