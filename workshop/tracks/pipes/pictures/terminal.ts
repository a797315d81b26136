// The maze's views in characters. Heavy lines and symbols say all that the colours do.

import { paint, paragraphs, wrap } from '../../../shared/text';
import { cropped, spanOf } from '../../draw/pictures/characters';
import { largest } from '../../draw/pictures/panel';
import { Point, times } from '../../rows';
import { MazeTrace } from '../trace';
import {
  cellsOf,
  centre,
  farthestCell,
  keyOf,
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
function glyphsOf(trace: MazeTrace): (cell: Point) => [string, string] {
  const { maze, loop = [] } = trace;
  const onLoop = new Set(loop.map(keyOf));
  const enclosed = new Set(withinOutline(trace).map(keyOf));
  const farthest = farthestCell(trace);
  return (cell) => {
    const symbol = maze.rows[cell.y][cell.x];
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

export function loopText(trace: MazeTrace, columns: number): string {
  const whole = wholeOf(trace);
  const glyphs = glyphsOf(trace);
  const span = spanOf(whole.width, columns);
  const cells = cellsOf(whole).map((row) => row.flatMap((cell) => glyphs(cell).slice(0, span)));
  const key = [
    trace.loop && `${paint.cyan('━')} loop   ${paint.dim('─')} junk`,
    `${START} start`,
    trace.distances && `${FARTHEST} farthest`,
    trace.outline && `${ENCLOSED} enclosed`,
  ];
  return paragraphs(cropped(cells, columns), key.filter(Boolean).join('   '));
}

export function labelledText(
  trace: MazeTrace,
  window: Window,
  badges: readonly ({ words: string } | undefined)[],
  columns: number,
): string {
  const labels = new Map(trace.loop?.map((visit, n) => [keyOf(visit), badges[n]?.words]));
  const pitch = 1 + largest([1, ...badges.map((badge) => badge?.words.length ?? 1)]);
  const glyphs = glyphsOf({ ...trace, outline: undefined, distances: undefined });
  const draw = (cell: Point): string[] => {
    const [glyph, joint] = glyphs(cell);
    const words = labels.get(keyOf(cell));
    const head = words ? [...words].map(paint.bold) : [glyph];
    return [...head, ...new Array<string>(pitch - head.length).fill(joint)];
  };
  const cells = cellsOf(window).map((row) => row.flatMap(draw));
  return cropped(cells, columns);
}

/** Both lines on one grid, on which corners and centres take turns. */
export function closeUpText(trace: MazeTrace, window: Window, columns: number): string {
  const { maze, loop = [], outline = [] } = trace;
  const screen = times(window.height * 2 + 1, (y) =>
    times(window.width * 4 + 1, (x) => (x % 4 === 0 && y % 2 === 0 ? paint.dim('·') : ' ')),
  );
  const put = ({ x, y }: Point, symbol: string): void => {
    const [column, row] = [(x - window.x) * 4, (y - window.y) * 2];
    if (screen[row]?.[column]) screen[row][column] = symbol;
  };
  const line = (points: readonly Point[], [dot, across, down]: string[]): void => {
    points.slice(1).forEach((to, n) => {
      const [dx, dy] = [points[n].x - to.x, points[n].y - to.y];
      if (Math.abs(dx) + Math.abs(dy) !== 1) return;
      for (const part of [0.25, 0.5, 0.75])
        put({ x: to.x + dx * part, y: to.y + dy * part }, dy === 0 ? across : down);
    });
    points.forEach((point) => put(point, dot));
  };
  const [walker, tracer] = [[...'●━┃'].map(paint.cyan), [...'■─│'].map(paint.yellow)];
  line([...loop, ...loop.slice(0, 1)].map(centre), walker);
  line(outline, tracer);
  put(centre(maze.start), START);
  return paragraphs(
    cropped(screen, columns),
    `${walker[0]} centre on the loop   ${tracer[0]} corner on the outline   top left: (${window.x}, ${window.y})`,
  );
}

/** Each row's strips as a sum, from west to east. */
export function stripsText(trace: MazeTrace, columns: number): string {
  const rows = new Map<number, number[]>();
  const strips = stripsOf(trace).sort((a, b) => a.y - b.y || a.length - b.length);
  for (const { y, length, sign } of strips) rows.set(y, [...(rows.get(y) ?? []), length * sign]);
  const sums = [...rows].map(([y, values]) => {
    const terms = values.map((value) => (value > 0 ? paint.cyan : paint.yellow)(signed(value)));
    const total = paint.bold(signed(values.reduce((sum, value) => sum + value)));
    const sum = wrap(`${terms.join(' ')} = ${total}`, Math.min(columns, 100) - 9);
    return `row ${String(y).padEnd(5)}${sum.replaceAll('\n', `\n${' '.repeat(9)}`)}`;
  });
  return paragraphs(loopText(trace, columns), sums.join('\n'));
}
