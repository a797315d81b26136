// Images of `#` and `.`, with `O` for a monster, in SVG and in characters.

import { paint } from '../../../shared/text';
import { Content, markup } from '../../draw/pictures/markup';
import { Colour } from '../../draw/pictures/palette';
import { area, box, Panel, panel } from '../../draw/pictures/panel';
import { Rows } from '../../draw/pictures/trace';

type Test = (symbol: string, x: number, y: number) => boolean;

/** The pixels that pass the test, each one unit square, with neighbours in a row joined. */
export function pixels(rows: Rows, colour: Colour, test: Test): Content {
  const runs = rows.flatMap((row, y) => {
    const marks = Array.from(row, (symbol, x) => (test(symbol, x, y) ? '#' : ' ')).join('');
    return Array.from(
      marks.matchAll(/#+/g),
      ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`,
    );
  });
  return area(runs.join(''), colour);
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
  return panel(
    rows[0].length * size,
    rows.length * size,
    markup`<g transform="scale(${size})" shape-rendering="crispEdges">${shapes}</g>`,
  );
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
