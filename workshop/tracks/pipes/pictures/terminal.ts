// The maze's views in characters. Heavy lines and symbols say all that the colours do.

import { stripControls, paint, paragraphs, wrap } from '../../../views/terminal/text';
import { cropped } from '../../../views/pictures/characters';
import { largest } from '../../../views/pictures/panel';
import { Point } from '../sketch';
import {
  cellsOf,
  farthestCell,
  keyOf,
  MazeSketch,
  stripsOf,
  wholeOf,
  Window,
  withinOutline,
} from './geometry';

type Glyphs = Partial<Record<string, string>>;
const LIGHT: Glyphs = { '-': '─', '|': '│', L: '└', J: '┘', '7': '┐', F: '┌', '.': '·' };
const HEAVY: Glyphs = { '-': '━', '|': '┃', L: '┗', J: '┛', '7': '┓', F: '┏' };

const START = paint.bold(paint.inverse('S'));
const FARTHEST = paint.bold(paint.magenta('◆'));
const ENCLOSED = paint.yellow('▒');

export function signed(number: number): string {
  return number > 0 ? `+${number}` : String(number).replace('-', '−');
}

/** Each cell's character, and the one that joins it to the cell on its east. */
function glyphsOf(sketch: MazeSketch): (cell: Point) => [string, string] {
  const { maze, loop = [] } = sketch;
  const onLoop = new Set(loop.map(keyOf));
  const enclosed = new Set(withinOutline(sketch).map(keyOf));
  const farthest = farthestCell(sketch);
  return (cell) => {
    const symbol = stripControls(maze.rows[cell.y][cell.x]);
    const key = keyOf(cell);
    if (enclosed.has(key)) return [ENCLOSED, ENCLOSED];
    const east = maze.rows[cell.y][cell.x + 1] ?? ' ';
    const joins = '-LF'.includes(symbol) || (symbol === 'S' && '-J7'.includes(east));
    const glyph = (of: string): string =>
      onLoop.has(key) ? paint.cyan(HEAVY[of] ?? of) : paint.dim(LIGHT[of] ?? of);
    const mark =
      key === keyOf(maze.start) ? START : farthest && key === keyOf(farthest) && FARTHEST;
    return [mark || glyph(symbol), joins ? glyph('-') : ' '];
  };
}

export function loopText(sketch: MazeSketch, columns: number): string {
  const whole = wholeOf(sketch);
  const glyphs = glyphsOf(sketch);
  // Two characters make a square cell, if there is room for them.
  const span = whole.width * 2 <= Math.min(columns, 120) ? 2 : 1;
  const cells = cellsOf(whole).map((row) => row.flatMap((cell) => glyphs(cell).slice(0, span)));
  const key = [
    sketch.loop && `${paint.cyan('━')} loop   ${paint.dim('─')} junk`,
    `${START} start`,
    sketch.distances && `${FARTHEST} farthest`,
    sketch.outline && `${ENCLOSED} enclosed`,
  ];
  return paragraphs(cropped(cells, columns), key.filter(Boolean).join('   '));
}

export function labelledText(
  sketch: MazeSketch,
  window: Window,
  badges: readonly ({ words: string } | undefined)[],
  columns: number,
): string {
  const labels = new Map(sketch.loop?.map((visit, n) => [keyOf(visit), badges[n]?.words]));
  const pitch =
    largest(
      badges.map((badge) => badge?.words.length ?? 1),
      1,
    ) + 1;
  const glyphs = glyphsOf({ ...sketch, outline: undefined, distances: undefined });
  const draw = (cell: Point): string[] => {
    const [glyph, joint] = glyphs(cell);
    const words = labels.get(keyOf(cell));
    const head = words ? [...words].map(paint.bold) : [glyph];
    return [...head, ...new Array<string>(pitch - head.length).fill(joint)];
  };
  return cropped(
    cellsOf(window).map((row) => row.flatMap(draw)),
    columns,
  );
}

/** Both lines on one grid, on which corners and centres take turns. */
export function closeUpText(sketch: MazeSketch, window: Window, columns: number): string {
  const { maze, loop = [], outline = [] } = sketch;
  const screen = Array.from({ length: window.height * 2 + 1 }, (_, y) =>
    Array.from({ length: window.width * 4 + 1 }, (_, x): string =>
      x % 4 === 0 && y % 2 === 0 ? paint.dim('·') : ' ',
    ),
  );
  const put = ({ x, y }: Point, symbol: string): void => {
    const [column, row] = [(x - window.x) * 4, (y - window.y) * 2];
    if (screen[row]?.[column]) screen[row][column] = symbol;
  };
  const trace = (points: readonly Point[], [dot, across, down]: string[]): void => {
    points.slice(1).forEach((to, n) => {
      const [dx, dy] = [points[n].x - to.x, points[n].y - to.y];
      if (Math.abs(dx) + Math.abs(dy) !== 1) return;
      for (const part of [0.25, 0.5, 0.75])
        put({ x: to.x + dx * part, y: to.y + dy * part }, dy === 0 ? across : down);
    });
    points.forEach((point) => put(point, dot));
  };
  const middle = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });
  const [walker, tracer] = [[...'●━┃'].map(paint.cyan), [...'■─│'].map(paint.yellow)];
  trace([...loop, ...loop.slice(0, 1)].map(middle), walker);
  trace(outline, tracer);
  put(middle(maze.start), START);
  return paragraphs(
    cropped(screen, columns),
    `${walker[0]} centre on the loop   ${tracer[0]} corner on the outline   top left: (${window.x}, ${window.y})`,
  );
}

/** Each row's strips as a sum, from west to east. */
export function stripsText(sketch: MazeSketch, columns: number): string {
  const rows = new Map<number, number[]>();
  for (const { y, length, sign } of stripsOf(sketch).toSorted(
    (a, b) => a.y - b.y || a.length - b.length,
  ))
    rows.set(y, [...(rows.get(y) ?? []), length * sign]);
  const sums = [...rows].map(([y, values]) => {
    const terms = values.map((value) => (value > 0 ? paint.cyan : paint.yellow)(signed(value)));
    const total = values.reduce((sum, value) => sum + value);
    const sum = wrap(
      `${terms.join(' ')} = ${paint.bold(signed(total))}`,
      Math.min(columns, 100) - 9,
    );
    return `row ${String(y).padEnd(5)}${sum.replaceAll('\n', `\n${' '.repeat(9)}`)}`;
  });
  return paragraphs(loopText(sketch, columns), sums.join('\n'));
}
