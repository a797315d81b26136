// A grid as a feature writes it, drawn symbol for symbol: a maze, an image, or tiles side by side.

import { pixelsPath } from './jigsaw/pixels';
import { cellsOf } from './maze/geometry';
import { cellsPath, isPipe, onCell, pipesPath, startMark } from './maze/shapes';
import { Content, markup } from './markup';
import { area, largest, Panel, panel, stroke, text } from './panel';
import { fileOf } from './picture';
import { Point, Rows } from './sketch';

export interface WrittenGrid {
  readonly kind: 'maze' | 'pixels';
  readonly drawing: Panel;
}

const HEADING = /Tile \S+/g;

/** Undefined if the text is no grid. A few strange symbols are allowed: features show errors too. */
export function writtenGrid(written: string): WrittenGrid | undefined {
  const lines = written.split('\n');
  const rows = lines.map((line) => (line.match(HEADING) ? '' : line));
  const symbols = rows.join('').replaceAll(' ', '');
  const isMostly = (known: RegExp): boolean =>
    symbols.length > 0 && symbols.replace(known, '').length <= symbols.length / 6;
  if (/[<(]|\S \S/.test(rows.join('\n'))) return undefined;
  if (isMostly(/[#.O]/g)) return { kind: 'pixels', drawing: pixels(lines, rows) };
  if (isMostly(/[-|LJ7F.SIO*x]/g)) return { kind: 'maze', drawing: maze(rows) };
  return undefined;
}

export function writtenGridFile(written: string): string | undefined {
  const grid = writtenGrid(written);
  return grid && fileOf(grid.drawing, 10);
}

function sized(rows: Rows, room: number, most: number, shapes: Content): Panel {
  const width = largest(rows.map(({ length }) => length));
  const size = Math.max(6, Math.min(most, Math.floor(room / Math.max(width, rows.length))));
  return panel(
    width * size,
    rows.length * size,
    markup`<g transform="scale(${size / 10})">${shapes}</g>`,
  );
}

function letters(rows: Rows, isLetter: (symbol: string) => boolean): Content {
  return rows.map((row, y) =>
    Array.from(
      row,
      (symbol, x) =>
        isLetter(symbol) && onCell({ x, y }, text(0, 0, symbol, { size: 7, bold: true })),
    ),
  );
}

/** Thin lines of paper between the cells, so that they can be counted. */
function joints(rows: Rows): Content {
  const width = largest(rows.map(({ length }) => length));
  const across = rows.map((_, y) => `M0 ${y * 10}h${width * 10}`).join('');
  const down = Array.from({ length: width }, (_, x) => `M${x * 10} 0v${rows.length * 10}`).join('');
  return stroke(across + down, 'paper', 0.6);
}

function pixels(lines: Rows, rows: Rows): Panel {
  const all = (wanted: string): string => pixelsPath(rows, (symbol) => wanted.includes(symbol));
  const headings = lines.map((line, y) =>
    Array.from(line.matchAll(HEADING), ({ 0: words, index }) =>
      text(index * 10, y * 10 + 5, words, { size: 8.5, bold: true, anchor: 'start' }),
    ),
  );
  return sized(lines, 420, 16, [
    markup`<g transform="scale(10)"><g opacity=".45">${area(all('.'), 'junk')}</g>${area(all('#'), 'blue')}${area(all('O'), 'orange')}</g>`,
    joints(rows),
    stroke(monsterDots(rows), 'ink', 3),
    letters(rows, (symbol) => !'#.O '.includes(symbol)),
    headings,
  ]);
}

function monsterDots(rows: Rows): string {
  const dots = rows.flatMap((row, y) =>
    Array.from(row.matchAll(/O/g), ({ index }) => `M${index * 10 + 5} ${y * 10 + 5}h0`),
  );
  return dots.join('');
}

function maze(rows: Rows): Panel {
  const whole = {
    x: 0,
    y: 0,
    width: largest(rows.map(({ length }) => length)),
    height: rows.length,
  };
  const where = (test: (symbol: string) => boolean): Point[] =>
    cellsOf(whole)
      .flat()
      .filter(({ x, y }) => x < rows[y].length && test(rows[y][x]));
  return sized(rows, 340, 22, [
    area(cellsPath(where((symbol) => symbol !== ' ')), 'faint'),
    area(cellsPath(where((symbol) => 'I*x'.includes(symbol))), 'sand'),
    joints(rows),
    markup`<g stroke-linecap="butt">${stroke(pipesPath(rows, where(isPipe)), 'blue', 2.2)}</g>`,
    letters(rows, (symbol) => !isPipe(symbol) && !'.S '.includes(symbol)),
    where((symbol) => symbol === 'S').map((cell) => onCell(cell, startMark(4.6))),
  ]);
}
