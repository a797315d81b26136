import { markup } from '../../../views/pictures/markup';
import { area, Panel, stroke, text } from '../../../views/pictures/panel';
import { GridStyle, joints, letters, sized } from '../../grid-style';
import { Rows } from '../sketch';
import { pixelsPath } from './pixels';

const HEADING = /Tile \S+/g;

/** An image, or tiles side by side. */
export const grids: GridStyle = { symbols: '#.O', heading: HEADING, draw: pixels };

function pixels(rows: Rows, lines: Rows): Panel {
  const all = (wanted: string): string => pixelsPath(rows, (symbol) => wanted.includes(symbol));
  const headings = lines.map((line, y) =>
    Array.from(line.matchAll(HEADING), ({ 0: words, index }) =>
      text(index * 10, y * 10 + 5, words, { size: 11, bold: true, anchor: 'start' }),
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
