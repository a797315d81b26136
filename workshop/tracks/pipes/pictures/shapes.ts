// The shapes of a maze. A cell is 10 units wide: corner (x, y) is at (10x, 10y).

import { Content, markup } from '../../draw/pictures/markup';
import { Colour } from '../../draw/pictures/palette';
import { area, at, Panel, panel, stroke, text } from '../../draw/pictures/panel';
import { Point, Rows } from '../../draw/pictures/trace';
import { cellsOf, centre, isIn, keyOf, Window } from './geometry';

/** How each symbol looks, as a pen's moves from the top left of its cell. */
const GLYPHS: Partial<Record<string, string>> = {
  '-': 'm0 5h10',
  '|': 'm5 0v10',
  L: 'm5 0v5h5',
  J: 'm5 0v5h-5',
  '7': 'm0 5h5v5',
  F: 'm10 5h-5v5',
};

export function isPipe(symbol: string): boolean {
  return symbol in GLYPHS;
}

function spot({ x, y }: Point): string {
  return `${x * 10} ${y * 10}`;
}

/** The pipes of these cells. Ground is a speck. */
export function pipesPath(rows: Rows, cells: readonly Point[]): string {
  return cells.map((cell) => `M${spot(cell)}${GLYPHS[rows[cell.y][cell.x]] ?? 'm5 5h0'}`).join('');
}

export function junkPath(rows: Rows, window: Window, loop: readonly Point[] = []): string {
  const onLoop = new Set(loop.map(keyOf));
  const junk = cellsOf(window).flatMap((row) => row.filter((cell) => !onLoop.has(keyOf(cell))));
  return pipesPath(rows, junk);
}

/** A line through the points. With a window, the parts that are well outside it are left out. */
export function linePath(points: readonly Point[], window?: Window): string {
  const shows = (point?: Point): boolean => !!point && (!window || isIn(window, point, 2));
  const isDrawn = (n: number): boolean => n > 0 && (shows(points[n - 1]) || shows(points[n]));
  const pieces = points.map((to, n) => {
    if (!isDrawn(n)) return '';
    const from = points[n - 1];
    const [dx, dy] = [(to.x - from.x) * 10, (to.y - from.y) * 10];
    const move = dy === 0 ? `h${dx}` : dx === 0 ? `v${dy}` : `l${dx} ${dy}`;
    return isDrawn(n - 1) ? move : `M${spot(from)}${move}`;
  });
  return pieces.join('');
}

export function loopPath(loop: readonly Point[], window?: Window): string {
  return linePath([...loop, loop[0]].map(centre), window);
}

export function cellsPath(cells: readonly Point[]): string {
  return cells.map((cell) => `M${spot(cell)}h10v10h-10z`).join('');
}

/** Round when stroked. */
export function dotsPath(points: readonly Point[]): string {
  return points.map((point) => `M${spot(point)}h0`).join('');
}

export function squaresPath(points: readonly Point[], side: number): string {
  const square = `m${-side / 2} ${-side / 2}h${side}v${side}h${-side}z`;
  return points.map((point) => `M${spot(point)}${square}`).join('');
}

export function gridLines({ x, y, width, height }: Window): Content {
  const times = (count: number, line: (n: number) => string): string =>
    Array.from({ length: count + 1 }, (_, n) => line(n)).join('');
  const down = times(width, (n) => `M${spot({ x: x + n, y })}v${height * 10}`);
  const across = times(height, (n) => `M${spot({ x, y: y + n })}h${width * 10}`);
  return markup`<g opacity=".6">${stroke(down + across, 'junk', 0.2)}</g>`;
}

/** An arrowhead part of the way from one point to the next. */
export function arrow(from: Point, to: Point, colour: Colour, size: number, along = 0.5): Content {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const degrees = (Math.atan2(dy, dx) * 180) / Math.PI;
  return markup`<path class="fill-${colour}" transform="translate(${(from.x + dx * along) * 10} ${(from.y + dy * along) * 10}) rotate(${degrees}) scale(${size})" d="M1 0L-1 1V-1z"/>`;
}

export function startMark(radius: number): Content {
  return [
    markup`<circle r="${radius}" class="fill-green line-paper" stroke-width="${radius / 6}"/>`,
    text(0, 0, 'S', { size: radius * 1.35, colour: 'paper', bold: true }),
  ];
}

export function farthestMark(radius: number): Content {
  return markup`<path transform="scale(${radius * 1.15})" d="M0 -1L1 0L0 1L-1 0z" class="fill-ink line-paper" stroke-width=".15"/>`;
}

export function onCell({ x, y }: Point, mark: Content): Content {
  return at(x * 10 + 5, y * 10 + 5, mark);
}

/** How many pixels a cell gets, if the picture is to be about `room` across. */
export function cellSize({ width, height }: Window, room: number, most: number): number {
  return Math.max(3, Math.min(most, Math.floor(room / Math.max(width, height))));
}

/** The window, and `rim` units more on each side. Whatever strays farther is cut off. */
export function board(window: Window, size: number, rim: number, body: Content): Panel {
  const [across, down] = [window.width * 10 + 2 * rim, window.height * 10 + 2 * rim];
  const [width, height] = [(across * size) / 10, (down * size) / 10];
  return panel(
    width,
    height,
    markup`<svg width="${width}" height="${height}" viewBox="${window.x * 10 - rim} ${window.y * 10 - rim} ${across} ${down}">\n${body}</svg>`,
  );
}

/** Numbers the columns and rows of a board: those of its cells, or those of their corners. */
export function ruled(window: Window, size: number, inner: Panel, of: 'cells' | 'corners'): Panel {
  const rim = (inner.width - window.width * size) / 2;
  const every = size >= 24 ? 1 : size >= 8 ? 5 : 10 * Math.ceil(5 / size);
  const type = { size: 12, colour: 'muted' } as const;
  const marks = (first: number, count: number, mark: (n: number, to: number) => Content): Content =>
    Array.from(
      { length: count + (of === 'corners' ? 1 : 0) },
      (_, n) =>
        (first + n) % every === 0 && mark(first + n, rim + (n + (of === 'cells' ? 0.5 : 0)) * size),
    );
  return panel(inner.width + 26, inner.height + 18, [
    marks(window.x, window.width, (n, x) => text(26 + x, 7, n, type)),
    marks(window.y, window.height, (n, y) => text(21, 18 + y, n, { ...type, anchor: 'end' })),
    at(26, 18, inner.body),
  ]);
}

export const SAMPLES = {
  loop: stroke('M2 16V6h16', 'blue', 4),
  junk: stroke('M2 16V6h16', 'junk', 3),
  start: at(10, 10, startMark(9)),
  farthest: at(10, 10, farthestMark(8)),
  fill: (colour: Colour): Content => area('M1 1h18v18H1z', colour),
};
