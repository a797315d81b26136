// How a track draws a grid that a feature writes out, symbol for symbol.

import { Rows, times } from '../rows';
import { Content, markup } from './pictures/markup';
import { at, longest, Panel, panel, stroke, text } from './pictures/panel';

export interface GridStyle {
  /** What such a grid is made of. */
  readonly symbols: string;
  /** Matches a line that is words, and no row. */
  readonly heading?: RegExp;
  /** Whether the text should stand beside the drawing. */
  readonly keepsText?: boolean;
  /** `rows` are the `lines` with the headings left blank. */
  draw(rows: Rows, lines: Rows): Panel;
}

/** Shapes in which each symbol is 10 units wide, scaled to about `room` pixels. */
export function sized(rows: Rows, room: number, most: number, shapes: Content): Panel {
  const width = longest(rows);
  const size = Math.max(10, Math.min(most, Math.floor(room / Math.max(width, rows.length))));
  const body = markup`<g transform="scale(${size / 10})">${shapes}</g>`;
  return panel(width * size, rows.length * size, body);
}

/** The symbols that match, written as they are. */
export function letters(rows: Rows, letter: RegExp): Content {
  const type = { size: 8, bold: true };
  const draw = (symbol: string, x: number, y: number): Content =>
    letter.test(symbol) && at(x * 10 + 5, y * 10 + 5, text(0, 0, symbol, type));
  return rows.map((row, y) => [...row].map((symbol, x) => draw(symbol, x, y)));
}

/** Thin lines of paper between the cells, so that they can be counted. */
export function joints(rows: Rows): Content {
  const width = longest(rows);
  const across = rows.map((_, y) => `M0 ${y * 10}h${width * 10}`).join('');
  const down = times(width, (x) => `M${x * 10} 0v${rows.length * 10}`).join('');
  return stroke(across + down, 'paper', 0.6);
}
