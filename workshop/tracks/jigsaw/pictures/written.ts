import { Content, markup } from '../../draw/pictures/markup';
import { Colour } from '../../draw/pictures/palette';
import { Panel, stroke, text } from '../../draw/pictures/panel';
import { Rows } from '../../draw/pictures/trace';
import { GridStyle, joints, letters, sized } from '../../draw/grid-style';
import { pixels } from './pixels';

const HEADING = /Tile \S+/g;

/** An image, or tiles side by side. */
export const grids: GridStyle = { symbols: '#.O', heading: HEADING, draw: image };

function image(rows: Rows, lines: Rows): Panel {
  const all = (wanted: string, colour: Colour): Content =>
    pixels(rows, colour, (symbol) => symbol === wanted);
  const headings = lines.map((line, y) =>
    Array.from(line.matchAll(HEADING), ({ 0: words, index }) =>
      text(index * 10, y * 10 + 5, words, { size: 11, bold: true, anchor: 'start' }),
    ),
  );
  return sized(lines, 420, 16, [
    markup`<g transform="scale(10)"><g opacity=".45">${all('.', 'junk')}</g>${all('#', 'blue')}${all('O', 'orange')}</g>`,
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
