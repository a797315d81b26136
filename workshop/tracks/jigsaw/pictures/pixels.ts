// Images of `#` and `.`, with `O` for a monster, in SVG and in characters.

import { paint } from '../../../shared/text';
import { GridStyle, joints, letters, sized } from '../../draw/grid-style';
import { Content, markup } from '../../draw/pictures/markup';
import { Colour } from '../../draw/pictures/palette';
import { area, box, Panel, panel, stroke, text } from '../../draw/pictures/panel';
import { cellsWhere, Rows } from '../../rows';

type Test = (symbol: string, x: number, y: number) => boolean;

/** The pixels that pass the test, each one unit square, with neighbours in a row joined. */
export function pixels(rows: Rows, colour: Colour, test: Test): Content {
  let path = '';
  rows.forEach((row, y) => {
    for (let x = 0, from = 0; x <= row.length; x++) {
      if (x < row.length && test(row[x], x, y)) continue;
      if (x > from) path += `M${from} ${y}h${x - from}v1h${from - x}z`;
      from = x + 1;
    }
  });
  return area(path, colour);
}

export function onBorder(rows: Rows, x: number, y: number): boolean {
  return x === 0 || y === 0 || x === rows[0].length - 1 || y === rows.length - 1;
}

/** The water, its `#`s and its monsters. A symbol that has no business there is black. */
export function imageShapes(rows: Rows, waves: Colour = 'blue'): Content {
  return [
    box(0, 0, rows[0].length, rows.length, 'fill-faint'),
    pixels(rows, waves, (symbol) => symbol === '#'),
    pixels(rows, 'red', (symbol) => symbol === 'O'),
    pixels(rows, 'ink', (symbol) => !'#.O'.includes(symbol)),
  ];
}

export function borderShapes(rows: Rows): Content {
  return [
    pixels(rows, 'sand', (_, x, y) => onBorder(rows, x, y)),
    pixels(rows, 'red', (symbol, x, y) => symbol === '#' && onBorder(rows, x, y)),
  ];
}

export function highlighted(rows: Rows): Content {
  return [imageShapes(rows, 'sky'), borderShapes(rows)];
}

export function scaled(rows: Rows, size: number, shapes: Content = imageShapes(rows)): Panel {
  const body = markup`<g transform="scale(${size})" shape-rendering="crispEdges">${shapes}</g>`;
  return panel(rows[0].length * size, rows.length * size, body);
}

/** How large a pixel is drawn, if the image is to be about `room` across. */
export function pixelSize(rows: Rows, room: number, most: number): number {
  return Math.max(1, Math.min(most, Math.floor(room / Math.max(rows.length, rows[0].length))));
}

/** One character to a pixel, or two for a square one. What stands out is solid. */
export function pixelCharacters(rows: Rows, span: number, standsOut?: Test): string[][] {
  const character = (symbol: string, x: number, y: number): string => {
    if (symbol === '.') return paint.dim('·');
    if (symbol === 'O' || (symbol === '#' && standsOut?.(symbol, x, y))) return paint.yellow('█');
    return symbol === '#' ? paint.cyan('▒') : symbol;
  };
  return rows.map((row, y) =>
    [...row].flatMap((symbol, x) => {
      const drawn = character(symbol, x, y);
      return [drawn, symbol === '.' ? ' ' : drawn].slice(0, span);
    }),
  );
}

export function sample(colour: Colour): Content {
  return area('M2 2h16v16H2z', colour);
}

const HEADING = /Tile \S+/g;

/** What a feature writes out: an image, or tiles side by side. */
export const grids: GridStyle = { symbols: '#.O', heading: HEADING, draw: written };

function written(rows: Rows, lines: Rows): Panel {
  const all = (wanted: string, colour: Colour): Content =>
    pixels(rows, colour, (symbol) => symbol === wanted);
  const headings = lines.map((line, y) =>
    Array.from(line.matchAll(HEADING), ({ 0: words, index }) =>
      text(index * 10, y * 10 + 5, words, { size: 11, bold: true, anchor: 'start' }),
    ),
  );
  const dots = cellsWhere(rows, /O/).map(({ x, y }) => `M${x * 10 + 5} ${y * 10 + 5}h0`);
  return sized(lines, 420, 16, [
    markup`<g transform="scale(10)"><g opacity=".45">${all('.', 'junk')}</g>${all('#', 'blue')}${all('O', 'orange')}</g>`,
    joints(rows),
    stroke(dots.join(''), 'ink', 3),
    letters(rows, /[^#.O ]/),
    headings,
  ]);
}
