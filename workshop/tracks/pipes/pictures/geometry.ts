import { largest } from '../../draw/pictures/panel';
import { Point, times } from '../../rows';
import { MazeTrace } from '../trace';

export interface Choices {
  /** The middle of a close-up, and how many cells it is across. `true` leaves both as usual. */
  readonly zoom?: true | { readonly centre: Point; readonly cells?: number };
}

/** A rectangle of cells. */
export interface Window extends Point {
  readonly width: number;
  readonly height: number;
}

const CLOSE_UP_CELLS = 14;

export function wholeOf({ maze: { rows } }: MazeTrace): Window {
  return { x: 0, y: 0, width: rows[0].length, height: rows.length };
}

/** The cells round the chosen one, or round the start. */
export function windowOf(trace: MazeTrace, { zoom }: Choices): Window {
  const { centre = trace.maze.start, cells = CLOSE_UP_CELLS } =
    typeof zoom === 'object' ? zoom : {};
  return windowRound(centre, cells, cells, wholeOf(trace));
}

/** So many cells round one, pushed back inside the maze. */
export function windowRound({ x, y }: Point, across: number, down: number, whole: Window): Window {
  const [width, height] = [Math.min(across, whole.width), Math.min(down, whole.height)];
  const from = (middle: number, size: number, room: number): number =>
    Math.max(0, Math.min(Math.round(middle) - Math.floor(size / 2), room - size));
  return { x: from(x, width, whole.width), y: from(y, height, whole.height), width, height };
}

export function isIn(window: Window, { x, y }: Point, margin = 0): boolean {
  const within = (value: number, size: number): boolean =>
    value >= -margin && value < size + margin;
  return within(x - window.x, window.width) && within(y - window.y, window.height);
}

export function cellsOf({ x, y, width, height }: Window): Point[][] {
  return times(height, (down) => times(width, (across) => ({ x: x + across, y: y + down })));
}

export function centre({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

export function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}

export function farthestCell({ loop, distances }: MazeTrace): Point | undefined {
  return distances && loop?.[distances.indexOf(largest(distances, -Infinity))];
}

/** A strip of cells in row `y`, from the west side of the maze up to `length`. */
interface Strip {
  readonly y: number;
  readonly length: number;
  readonly sign: number;
}

/** For each cell, how many strips add it, less how many take it away. */
export function coverOf(strips: readonly Strip[], { width, height }: Window): number[][] {
  const cover = times(height, () => new Array<number>(width).fill(0));
  for (const { y, length, sign } of strips) {
    const last = Math.min(Math.round(length), width) - 1;
    if (cover[y] && last >= 0) cover[y][last] += sign;
  }
  for (const row of cover) for (let x = width - 2; x >= 0; x--) row[x] += row[x + 1];
  return cover;
}

/** The cells that the outline goes round, less the loop's own. No later exercise is needed. */
export function withinOutline(trace: MazeTrace): Point[] {
  const { loop = [], outline = [] } = trace;
  const strips = outline.slice(1).map((to, from) => ({
    y: Math.min(to.y, outline[from].y),
    length: to.x,
    sign: Math.sign(to.y - outline[from].y),
  }));
  const cover = coverOf(strips, wholeOf(trace));
  for (const { x, y } of loop) if (cover[y]?.[x]) cover[y][x] = 0;
  return cover.flatMap((row, y) => row.flatMap((count, x) => (count === 0 ? [] : [{ x, y }])));
}

/** What `strip` said of each move of the outline that counts for something. */
export function stripsOf({ outline = [], strips = [] }: MazeTrace): (Strip & { move: Point[] })[] {
  return outline.slice(1).flatMap((to, from) => {
    const [move, value] = [[outline[from], to], strips[from] ?? 0];
    const y = Math.min(move[0].y, move[1].y);
    return value === 0 ? [] : [{ y, length: Math.abs(value), sign: Math.sign(value), move }];
  });
}
