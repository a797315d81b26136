// The same cells twice: the loop through their centres, and the outline along their borders.

import { Content } from '../../draw/pictures/markup';
import { Colour } from '../../draw/pictures/palette';
import { area, beside, Panel, stroke, titled } from '../../draw/pictures/panel';
import { Picture, sentences } from '../../draw/pictures/picture';
import { Point } from '../../draw/pictures/trace';
import { MazeTrace } from '../trace';
import { centre, Choices, isIn, Window, windowOf, withinOutline } from './geometry';
import {
  arrow,
  board,
  cellSize,
  cellsPath,
  dotsPath,
  gridLines,
  junkPath,
  linePath,
  loopPath,
  onCell,
  ruled,
  SAMPLES,
  squaresPath,
  startMark,
} from './shapes';
import { closeUpText } from './terminal';

export function closeUpPicture(trace: MazeTrace, choices: Choices): Picture {
  const { outline, winding } = trace;
  const window = windowOf(trace, choices);
  const side = winding?.clockwise
    ? 'Clockwise, that is inside.'
    : 'Anticlockwise, that is outside.';
  return {
    title: 'The loop and its outline',
    summary: sentences("The tracer keeps half a cell to the walker's right.", winding && side),
    key: [
      [[stroke('M0 10h20', 'blue', 3), stroke('M10 10h0', 'blue', 10)], 'cell centre on the loop'],
      outline && [
        [stroke('M0 10h20', 'red', 3), area('M5 5h10v10H5z', 'red')],
        'corner on the outline',
      ],
      outline && [SAMPLES.fill('sand'), 'enclosed'],
    ],
    panel: () => closeUpPanel(trace, window),
    text: (columns) => closeUpText(trace, window, columns),
  };
}

function closeUpPanel(trace: MazeTrace, window: Window): Panel {
  const { maze, loop = [], outline = [] } = trace;
  const size = cellSize(window, 520, 52);
  const ground = [
    area(cellsPath(withinOutline(trace).filter((cell) => isIn(window, cell))), 'sand'),
    gridLines(window),
  ];
  const centres = loop.map(centre);
  const corners = { ...window, width: window.width + 1, height: window.height + 1 };
  const inSight = outline.filter((point) => isIn(corners, point));
  const start = isIn(window, maze.start) && onCell(maze.start, startMark(3));
  const walker = board(window, size, 1.5, [
    ground,
    stroke(junkPath(maze.rows, window, loop), 'junk', 0.6),
    trace.loop && stroke(loopPath(loop, window), 'blue', 0.9),
    arrows([...centres, ...centres.slice(0, 1)], window, 'blue', 0.5),
    stroke(dotsPath(centres.filter((point) => isIn(window, point))), 'blue', 2.8),
    start,
  ]);
  const tracer = board(window, size, 1.5, [
    ground,
    trace.loop && stroke(loopPath(loop, window), 'sky', 0.9),
    stroke(linePath(outline, window), 'red', 0.8),
    // Off the middle, so that both arrows show where the tracer comes back the way it went.
    arrows(outline, corners, 'red', 0.66),
    area(squaresPath(inSight, 2.2), 'red'),
    start,
  ]);
  return beside(
    [
      titled('The walker, on cell centres', ruled(window, size, walker, 'cells'), 6),
      titled('The tracer, on cell corners', ruled(window, size, tracer, 'corners'), 6),
    ],
    24,
  );
}

function arrows(points: readonly Point[], window: Window, colour: Colour, along: number): Content {
  return points
    .slice(1)
    .map(
      (to, n) =>
        isIn(window, to) && isIn(window, points[n]) && arrow(points[n], to, colour, 1.1, along),
    );
}
