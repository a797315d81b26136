// How a track draws a grid that a feature writes out, symbol for symbol.

import { Content, markup } from './pictures/markup';
import { at, largest, Panel, panel, stroke, text } from './pictures/panel';
import { Rows } from './pictures/trace';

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
  const width = largest(rows.map(({ length }) => length));
  const size = Math.max(10, Math.min(most, Math.floor(room / Math.max(width, rows.length))));
  return panel(
    width * size,
    rows.length * size,
    markup`<g transform="scale(${size / 10})">${shapes}</g>`,
  );
}

export function letters(rows: Rows, isLetter: (symbol: string) => boolean): Content {
  return rows.map((row, y) =>
    Array.from(
      row,
      (symbol, x) =>
        isLetter(symbol) && at(x * 10 + 5, y * 10 + 5, text(0, 0, symbol, { size: 8, bold: true })),
    ),
  );
}

/** Thin lines of paper between the cells, so that they can be counted. */
export function joints(rows: Rows): Content {
  const width = largest(rows.map(({ length }) => length));
  const across = rows.map((_, y) => `M0 ${y * 10}h${width * 10}`).join('');
  const down = Array.from({ length: width }, (_, x) => `M${x * 10} 0v${rows.length * 10}`).join('');
  return stroke(across + down, 'paper', 0.6);
}
