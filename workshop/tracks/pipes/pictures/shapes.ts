// The shapes of a maze. A cell is 10 units wide: corner (x, y) is at (10x, 10y).

import { GridStyle, joints, letters, sized } from '../../draw/grid-style';
import { Content, markup } from '../../draw/pictures/markup';
import { Colour } from '../../draw/pictures/palette';
import { area, at, Panel, panel, stroke, text } from '../../draw/pictures/panel';
import { cellsWhere, Point, Rows, times } from '../../rows';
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

function spot({ x, y }: Point): string {
  return `${x * 10} ${y * 10}`;
}

/** The pipes of these cells. Ground is a speck. */
function pipesPath(rows: Rows, cells: readonly Point[]): string {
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

export function shaded(cells: readonly Point[], colour: Colour): Content {
  return area(cells.map((cell) => `M${spot(cell)}h10v10h-10z`).join(''), colour);
}

export function dots(points: readonly Point[], colour: Colour, width: number): Content {
  return stroke(points.map((point) => `M${spot(point)}h0`).join(''), colour, width);
}

export function squares(points: readonly Point[], colour: Colour, side: number): Content {
  const square = `m${-side / 2} ${-side / 2}h${side}v${side}h${-side}z`;
  return area(points.map((point) => `M${spot(point)}${square}`).join(''), colour);
}

export function gridLines({ x, y, width, height }: Window): Content {
  const down = times(width + 1, (n) => `M${spot({ x: x + n, y })}v${height * 10}`);
  const across = times(height + 1, (n) => `M${spot({ x, y: y + n })}h${width * 10}`);
  return markup`<g opacity=".6">${stroke([...down, ...across].join(''), 'junk', 0.2)}</g>`;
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

/** A window on a maze, drawn about `room` pixels across, with at most `most` to a cell. */
export class Board {
  /** Of a cell, in pixels. */
  readonly size: number;

  constructor(
    private readonly window: Window,
    room: number,
    most: number,
  ) {
    this.size = Math.max(
      3,
      Math.min(most, Math.floor(room / Math.max(window.width, window.height))),
    );
  }

  /** The window, and `rim` units more on each side. Whatever strays farther is cut off. */
  plain(rim: number, body: Content): Panel {
    const { window, size } = this;
    const [across, down] = [window.width * 10 + 2 * rim, window.height * 10 + 2 * rim];
    const [width, height] = [(across * size) / 10, (down * size) / 10];
    const svg = markup`<svg width="${width}" height="${height}" viewBox="${window.x * 10 - rim} ${window.y * 10 - rim} ${across} ${down}">\n${body}</svg>`;
    return panel(width, height, svg);
  }

  /** The same with its columns and rows numbered: those of its cells, or those of their corners. */
  ruled(of: 'cells' | 'corners', rim: number, body: Content): Panel {
    const { window, size } = this;
    const every = size >= 24 ? 1 : size >= 8 ? 5 : 10 * Math.ceil(5 / size);
    const [more, offset] = of === 'corners' ? [1, rim / 10] : [0, rim / 10 + 0.5];
    const marks = (
      from: number,
      count: number,
      mark: (n: number, to: number) => Content,
    ): Content =>
      times(count + more, (n) => (from + n) % every === 0 && mark(from + n, (n + offset) * size));
    const [inner, type] = [this.plain(rim, body), { size: 12, colour: 'muted' } as const];
    return panel(inner.width + 26, inner.height + 18, [
      marks(window.x, window.width, (n, x) => text(26 + x, 7, n, type)),
      marks(window.y, window.height, (n, y) => text(21, 18 + y, n, { ...type, anchor: 'end' })),
      at(26, 18, inner.body),
    ]);
  }
}

export const SAMPLES = {
  loop: stroke('M2 16V6h16', 'blue', 4),
  junk: stroke('M2 16V6h16', 'junk', 3),
  start: at(10, 10, startMark(9)),
  farthest: at(10, 10, farthestMark(8)),
  fill: (colour: Colour): Content => area('M1 1h18v18H1z', colour),
};

/** A maze keeps its text beside it, since its symbols are what the code reads. */
export const grids: GridStyle = {
  symbols: '-|LJ7F.SIO*x',
  keepsText: true,
  draw: (rows) =>
    sized(rows, 340, 22, [
      shaded(cellsWhere(rows, /[^ ]/), 'faint'),
      shaded(cellsWhere(rows, /[I*x]/), 'sand'),
      joints(rows),
      markup`<g stroke-linecap="butt">${stroke(pipesPath(rows, cellsWhere(rows, /[-|LJ7F]/)), 'blue', 2.2)}</g>`,
      letters(rows, /[^-|LJ7F.S ]/),
      cellsWhere(rows, /S/).map((cell) => onCell(cell, startMark(4.6))),
    ]),
};
