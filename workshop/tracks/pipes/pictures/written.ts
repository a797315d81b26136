import { markup } from '../../../views/pictures/markup';
import { area, largest, Panel, stroke } from '../../../views/pictures/panel';
import { GridStyle, joints, letters, sized } from '../../grid-style';
import { Point, Rows } from '../sketch';
import { cellsOf } from './geometry';
import { cellsPath, isPipe, onCell, pipesPath, startMark } from './shapes';

/** A maze keeps its text beside it, since its symbols are what the code reads. */
export const grids: GridStyle = { symbols: '-|LJ7F.SIO*x', keepsText: true, draw: maze };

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
