// What stands still on the maze's page. browser/main.ts moves the rest.

import { join } from 'node:path';
import { Scene } from '../draw/pages/page';
import { markup, Markup } from '../draw/pictures/markup';
import { area, stroke } from '../draw/pictures/panel';
import { SVG_DEFAULTS } from '../draw/pictures/picture';
import { farthestCell, wholeOf, withinOutline } from './pictures/geometry';
import {
  farthestMark,
  gridLines,
  junkPath,
  onCell,
  SAMPLES,
  shaded,
  startMark,
} from './pictures/shapes';
import { MazeTrace } from './trace';

export function mazeScene(trace: MazeTrace): Scene {
  const { maze, outline, tracer, strips } = trace;
  const whole = wholeOf(trace);
  const far = farthestCell(trace);
  const side = Math.max(whole.width, whole.height);
  // A path for each row, so that the browser paints only the rows in sight.
  const pipes = maze.rows.map((_, y) =>
    stroke(junkPath(maze.rows, { ...whole, y, height: 1 }), 'junk', 1.2),
  );
  const drawing = (id: string, name: string, isNear: boolean): Markup => {
    const radius = isNear ? 3.4 : Math.max(3.4, side / 6);
    const isDetailed = isNear || side <= 40;
    const marks = isNear
      ? markup`<path class="last-cell line-ink" stroke-width=".35" stroke-dasharray=".8 1"/>
<path class="last-moves line-red" stroke-width="2.2"/>`
      : markup`<path class="frame line-ink" stroke-width="2" vector-effect="non-scaling-stroke"/>`;
    return markup`<svg id="${id}" role="img" aria-label="${name}" viewBox="${-radius} ${-radius} ${whole.width * 10 + 2 * radius} ${whole.height * 10 + 2 * radius}" ${SVG_DEFAULTS}>
<g class="cover"></g>
<g class="at-end">${!isNear && shaded(withinOutline(trace), 'orange')}</g>
${isDetailed && gridLines(whole)}${pipes}
<path class="strip while-walking" fill-opacity=".25" stroke-width=".3"/>
<g class="trail line-blue" stroke-width="${isDetailed ? 1.8 : 3}"></g>
<g class="outline line-red" stroke-width=".7"${!isDetailed && markup` display="none"`}></g>
<g class="turns" font-size="3.4" font-weight="bold" text-anchor="middle"></g>
${onCell(maze.start, startMark(radius))}
<g class="at-end">${far && onCell(far, farthestMark(radius))}</g>
<g class="while-walking">${marks}
<path class="tracer fill-red line-paper" stroke-width=".4" d="M-2.3 -2.3h4.6v4.6h-4.6z"/>
<g class="walker"><path class="fill-ink line-paper" stroke-width=".15" transform="scale(${radius * 0.85})" d="M1 0L-.7 .85V-.85z"/></g>
</g>
</svg>`;
  };
  return {
    title: 'Walking the loop',
    folder: join(__dirname, 'browser'),
    data: trace,
    stage: drawing('near', 'The cells round the walker', true),
    inset: drawing('whole', 'The whole maze', false),
    readings: [
      ['walked', 'Cells walked'],
      ['turns', 'Rights − lefts'],
      strips && ['area', 'Area so far'],
      ['part1', 'Part 1'],
      ['part2', 'Part 2'],
    ],
    key: [
      [area('M18 10L3 18V2z', 'ink'), 'walker'],
      tracer && [area('M5 5h10v10H5z', 'red'), 'tracer'],
      tracer && [stroke('M3 10h14', 'red', 6), 'its last move'],
      strips && [SAMPLES.fill('sky'), 'added'],
      strips && [SAMPLES.fill('sand'), 'taken away'],
      outline && [SAMPLES.fill('orange'), 'enclosed'],
      far && [SAMPLES.farthest, 'farthest'],
    ],
  };
}
