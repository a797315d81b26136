// The whole maze: the loop over faded junk, and what it encloses.

import { count } from '../../../shared/text';
import { markup } from '../../draw/pictures/markup';
import { area, Panel, stroke } from '../../draw/pictures/panel';
import { Picture, sentences } from '../../draw/pictures/picture';
import { MazeTrace } from '../trace';
import { centre, farthestCell, wholeOf, withinOutline } from './geometry';
import {
  board,
  cellSize,
  cellsPath,
  dotsPath,
  farthestMark,
  junkPath,
  loopPath,
  onCell,
  SAMPLES,
  startMark,
} from './shapes';
import { loopText } from './terminal';

export function loopPicture(trace: MazeTrace): Picture {
  const { candidates, loop, distances, farthest, winding, outline, enclosed, inside } = trace;
  const { width, height } = wholeOf(trace);
  const way = winding ? `, walked ${winding.clockwise ? 'clockwise' : 'anticlockwise'}` : '';
  return {
    title: loop ? `A loop of ${count(loop.length, 'cell')}${way}` : `A maze of ${width}×${height}`,
    summary: sentences(
      !loop && 'No loop is traced yet.',
      !loop && candidates && `S could hide: ${candidates.slice(0, 9).join('  ') || 'nothing'}`,
      farthest && `Part 1: the farthest cell is ${farthest} moves away.`,
      enclosed && `Part 2: the loop encloses ${enclosed} ${enclosed === '1' ? 'cell' : 'cells'}.`,
    ),
    key: [
      loop && [SAMPLES.loop, 'loop'],
      loop && [SAMPLES.junk, 'junk'],
      [SAMPLES.start, 'start'],
      distances && [SAMPLES.farthest, 'farthest'],
      outline && [SAMPLES.fill('orange'), 'enclosed'],
      inside && [stroke('M10 10h0', 'ink', 6), 'found by the scan'],
    ],
    panel: () => loopPanel(trace),
    text: (columns) => loopText(trace, columns),
  };
}

function loopPanel(trace: MazeTrace): Panel {
  const { maze, loop, outline, inside = [] } = trace;
  const whole = wholeOf(trace);
  const size = cellSize(whole, whole.width > 40 ? 980 : 720, 48);
  // The two marks must be found at a glance, however small the cells are.
  const radius = Math.max(4, 110 / size);
  const farthest = farthestCell(trace);
  return board(whole, size, radius - 3, [
    loop && outline && area(loopPath(loop), 'sand'),
    stroke(junkPath(maze.rows, whole, loop), loop ? 'junk' : 'muted', size < 12 ? 1.6 : 1.1),
    markup`<g opacity=".86">${area(cellsPath(withinOutline(trace)), 'orange')}</g>`,
    loop && stroke(loopPath(loop), 'blue', size < 12 ? 3 : 2.4),
    stroke(dotsPath(inside.map(centre)), 'ink', 2.6),
    farthest && onCell(farthest, farthestMark(radius)),
    onCell(maze.start, startMark(radius)),
  ]);
}
