import { markup } from '../../draw/pictures/markup';
import { area, Panel, stroke } from '../../draw/pictures/panel';
import { Point, Rows } from '../../draw/pictures/trace';
import { GridStyle, joints, letters, sized } from '../../draw/grid-style';
import { cellsPath, isPipe, onCell, pipesPath, startMark } from './shapes';

/** A maze keeps its text beside it, since its symbols are what the code reads. */
export const grids: GridStyle = { symbols: '-|LJ7F.SIO*x', keepsText: true, draw: maze };

function maze(rows: Rows): Panel {
  const cells = rows.flatMap((row, y) => row.split('').map((symbol, x) => ({ x, y, symbol })));
  const where = (test: (symbol: string) => boolean): Point[] =>
    cells.filter(({ symbol }) => test(symbol));
  return sized(rows, 340, 22, [
    area(cellsPath(where((symbol) => symbol !== ' ')), 'faint'),
    area(cellsPath(where((symbol) => 'I*x'.includes(symbol))), 'sand'),
    joints(rows),
    markup`<g stroke-linecap="butt">${stroke(pipesPath(rows, where(isPipe)), 'blue', 2.2)}</g>`,
    letters(rows, (symbol) => !isPipe(symbol) && !'.S '.includes(symbol)),
    where((symbol) => symbol === 'S').map((cell) => onCell(cell, startMark(4.6))),
  ]);
}
