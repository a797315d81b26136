// The loop: in the whole maze, over faded junk; and close up, beside its outline.

import { count } from '../../../shared/text';
import { Content, markup } from '../../draw/pictures/markup';
import { Colour } from '../../draw/pictures/palette';
import { area, beside, Panel, stroke, titled } from '../../draw/pictures/panel';
import { Picture, sentences } from '../../draw/pictures/picture';
import { Point } from '../../rows';
import { MazeTrace } from '../trace';
import {
  centre,
  Choices,
  farthestCell,
  isIn,
  wholeOf,
  Window,
  windowOf,
  withinOutline,
} from './geometry';
import {
  arrow,
  Board,
  dots,
  farthestMark,
  gridLines,
  junkPath,
  linePath,
  loopPath,
  onCell,
  SAMPLES,
  shaded,
  squares,
  startMark,
} from './shapes';
import { closeUpText, loopText } from './terminal';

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
  const board = new Board(whole, whole.width > 40 ? 980 : 720, 48);
  // The two marks must be found at a glance, however small the cells are.
  const radius = Math.max(4, 110 / board.size);
  const farthest = farthestCell(trace);
  return board.plain(radius - 3, [
    loop && outline && area(loopPath(loop), 'sand'),
    stroke(junkPath(maze.rows, whole, loop), loop ? 'junk' : 'muted', board.size < 12 ? 1.6 : 1.1),
    markup`<g opacity=".86">${shaded(withinOutline(trace), 'orange')}</g>`,
    loop && stroke(loopPath(loop), 'blue', board.size < 12 ? 3 : 2.4),
    dots(inside.map(centre), 'ink', 2.6),
    farthest && onCell(farthest, farthestMark(radius)),
    onCell(maze.start, startMark(radius)),
  ]);
}

/** The same cells twice: the loop through their centres, and the outline along their borders. */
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
  const board = new Board(window, 520, 52);
  const enclosed = withinOutline(trace).filter((cell) => isIn(window, cell));
  const ground = [shaded(enclosed, 'sand'), gridLines(window)];
  const centres = loop.map(centre);
  const centresInSight = centres.filter((point) => isIn(window, point));
  const corners = { ...window, width: window.width + 1, height: window.height + 1 };
  const inSight = outline.filter((point) => isIn(corners, point));
  const start = isIn(window, maze.start) && onCell(maze.start, startMark(3));
  const walker = board.ruled('cells', 1.5, [
    ground,
    stroke(junkPath(maze.rows, window, loop), 'junk', 0.6),
    trace.loop && stroke(loopPath(loop, window), 'blue', 0.9),
    arrows([...centres, ...centres.slice(0, 1)], window, 'blue', 0.5),
    dots(centresInSight, 'blue', 2.8),
    start,
  ]);
  const tracer = board.ruled('corners', 1.5, [
    ground,
    trace.loop && stroke(loopPath(loop, window), 'sky', 0.9),
    stroke(linePath(outline, window), 'red', 0.8),
    // Off the middle, so that both arrows show where the tracer comes back the way it went.
    arrows(outline, corners, 'red', 0.66),
    squares(inSight, 'red', 2.2),
    start,
  ]);
  const left = titled('The walker, on cell centres', walker, 6);
  return beside([left, titled('The tracer, on cell corners', tracer, 6)], 24);
}

function arrows(points: readonly Point[], window: Window, colour: Colour, along: number): Content {
  const draw = (from: Point, to: Point): Content =>
    isIn(window, from) && isIn(window, to) && arrow(from, to, colour, 1.1, along);
  return points.slice(1).map((to, n) => draw(points[n], to));
}
