import { largest } from '../../../views/pictures/panel';
import { Choices, Layers, Point, Sketch } from '../sketch';

export type MazeSketch = Sketch & Pick<Layers, 'maze'>;

/** A rectangle of cells. */
export interface Window extends Point {
  readonly width: number;
  readonly height: number;
}

export const CLOSE_UP_CELLS = 14;

export function wholeOf({ maze: { rows } }: MazeSketch): Window {
  return { x: 0, y: 0, width: rows[0].length, height: rows.length };
}

/** The cells round the chosen one, or round the start, pushed back inside the maze. */
export function windowOf(sketch: MazeSketch, { zoom }: Choices): Window {
  const { centre = sketch.maze.start, cells = CLOSE_UP_CELLS } =
    typeof zoom === 'object' ? zoom : {};
  const whole = wholeOf(sketch);
  const [width, height] = [Math.min(cells, whole.width), Math.min(cells, whole.height)];
  const from = (middle: number, size: number, room: number): number =>
    Math.max(0, Math.min(Math.round(middle) - Math.floor(size / 2), room - size));
  return {
    x: from(centre.x, width, whole.width),
    y: from(centre.y, height, whole.height),
    width,
    height,
  };
}

export function isIn(window: Window, { x, y }: Point, margin = 0): boolean {
  const within = (value: number, size: number): boolean =>
    value >= -margin && value < size + margin;
  return within(x - window.x, window.width) && within(y - window.y, window.height);
}

export function cellsOf({ x, y, width, height }: Window): Point[][] {
  return Array.from({ length: height }, (_, down) =>
    Array.from({ length: width }, (_, across) => ({ x: x + across, y: y + down })),
  );
}

export function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}

export function farthestCell({ loop, distances }: Sketch): Point | undefined {
  return distances && loop?.[distances.indexOf(largest(distances, -Infinity))];
}

/** A strip of cells in row `y`, from the west side of the maze up to `length`. */
export interface Strip {
  readonly y: number;
  readonly length: number;
  readonly sign: number;
}

/** For each cell, how many strips add it, less how many take it away. */
export function coverOf(strips: readonly Strip[], { width, height }: Window): number[][] {
  const cover = Array.from({ length: height }, () => new Array<number>(width).fill(0));
  for (const { y, length, sign } of strips) {
    const last = Math.min(Math.round(length), width) - 1;
    if (cover[y] && last >= 0) cover[y][last] += sign;
  }
  for (const row of cover) for (let x = width - 2; x >= 0; x--) row[x] += row[x + 1];
  return cover;
}

/** The cells that the outline goes round, less the loop's own. No later exercise is needed. */
export function withinOutline(sketch: MazeSketch): Point[] {
  const { loop = [], outline = [] } = sketch;
  const strips = outline.slice(1).map((to, from) => ({
    y: Math.min(to.y, outline[from].y),
    length: to.x,
    sign: Math.sign(to.y - outline[from].y),
  }));
  const cover = coverOf(strips, wholeOf(sketch));
  for (const { x, y } of loop) if (cover[y]?.[x]) cover[y][x] = 0;
  return cover.flatMap((row, y) => row.flatMap((times, x) => (times === 0 ? [] : [{ x, y }])));
}

/** What `strip` said of each move of the outline that counts for something. */
export function stripsOf({ outline = [], strips = [] }: Sketch): (Strip & { move: Point[] })[] {
  return outline.slice(1).flatMap((to, from) => {
    const [move, value] = [[outline[from], to], strips[from] ?? 0];
    const y = Math.min(move[0].y, move[1].y);
    return value === 0 ? [] : [{ y, length: Math.abs(value), sign: Math.sign(value), move }];
  });
}
