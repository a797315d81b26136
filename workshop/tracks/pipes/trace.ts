// What the code in src/ makes of a maze, layer by layer. Every picture and page is drawn from this.

import type { Loop } from '../../../src/pipes/loop';
import type { Maze } from '../../../src/pipes/maze';
import { answer, filled, list, number, point, record, rows, word } from '../draw/drawable';
import { Source, Subject, Trace, ValuesOf } from '../draw/layer';
import { Point } from '../rows';

export type Layers = ValuesOf<typeof LAYERS>;

/** A trace that has got as far as reading the maze. */
export type MazeTrace = Trace<Layers> & Pick<Layers, 'maze'>;

const src = new Source<{
  vocabulary: typeof import('../../../src/pipes/vocabulary');
  directions: typeof import('../../../src/pipes/directions');
  pipes: typeof import('../../../src/pipes/pipes');
  maze: typeof import('../../../src/pipes/maze');
  start: typeof import('../../../src/pipes/start');
  loop: typeof import('../../../src/pipes/loop');
  winding: typeof import('../../../src/pipes/winding');
  outline: typeof import('../../../src/pipes/outline');
  green: typeof import('../../../src/pipes/green');
  inside: typeof import('../../../src/pipes/inside');
}>('pipes');

const mazeOf = ({ text }: Subject): Maze => src.file('maze').parseMaze(text);
const loopOf = (puzzle: Subject): Loop => src.file('loop').traceLoop(mazeOf(puzzle));
const outlineOf = (puzzle: Subject): Point[] => src.file('outline').traceOutline(loopOf(puzzle));

export const LAYERS = {
  compass: src.layer('the compass', { by: 'directions' }, ({ move, leftOf }) =>
    src.file('vocabulary').DIRECTIONS.map((heading) => ({
      move: point(move({ x: 0, y: 0 }, heading)),
      left: number(leftOf(heading)),
    })),
  ),
  legend: src.layer('the legend', { by: 'pipes' }, ({ openingsOf }) =>
    src.file('vocabulary').PIPES.map((pipe) => ({ pipe, openings: openingsOf(pipe).map(number) })),
  ),
  maze: src.layer('the pipes', { by: 'maze' }, (_, puzzle) => {
    const { cells, start } = record(mazeOf(puzzle), 'a maze');
    return { rows: rows(cells), start: point(start) };
  }),
  candidates: src.layer(
    'the pipes that S could hide',
    { by: 'start', needs: 'maze' },
    ({ startCandidates }, puzzle) => list(startCandidates(mazeOf(puzzle))).map(word),
  ),
  loop: src.layer('the loop', { by: 'loop', needs: 'maze' }, (_, puzzle) =>
    filled(loopOf(puzzle)).map((visit) => ({
      ...point(record(visit, 'a visit').position),
      heading: number(visit.heading),
      turn: number(visit.turn),
    })),
  ),
  distances: src.layer('the farthest cell', { by: 'loop', needs: 'loop' }, (code, puzzle) =>
    list(code.distances(loopOf(puzzle))).map(number),
  ),
  farthest: src.layer('the answer to part 1', { by: 'loop', needs: 'loop' }, (code, puzzle) =>
    answer(code.farthest(loopOf(puzzle))),
  ),
  winding: src.layer('the way round', { by: 'winding', needs: 'loop' }, (code, puzzle) => {
    const loop = loopOf(puzzle);
    return { total: answer(code.winding(loop)), clockwise: Boolean(code.isClockwise(loop)) };
  }),
  outline: src.layer(
    'the outline and the area within it',
    { by: 'outline', needs: 'loop' },
    (_, puzzle) => filled(outlineOf(puzzle)).map(point),
  ),
  /** How often the tracer moves during each visit. */
  tracer: src.layer('the tracer', { by: 'outline', needs: 'outline' }, ({ tracerMoves }, puzzle) =>
    loopOf(puzzle).map(({ heading, turn }) => list(tracerMoves(heading, turn)).length),
  ),
  /** What each move of the outline adds. */
  strips: src.layer('the strips', { by: 'green', needs: 'outline' }, ({ strip }, puzzle) => {
    const outline = outlineOf(puzzle);
    return outline.slice(1).map((to, from) => number(strip(outline[from], to)));
  }),
  area: src.layer('the signed area', { by: 'green', needs: 'outline' }, (code, puzzle) =>
    answer(code.signedArea(outlineOf(puzzle))),
  ),
  enclosed: src.layer('the answer to part 2', { by: 'green', needs: 'outline' }, (code, puzzle) =>
    answer(code.countEnclosed(loopOf(puzzle))),
  ),
  inside: src.layer(
    'a dot in each cell that the scan finds',
    { by: 'inside', needs: 'loop' },
    ({ enclosedCells }, puzzle) => list(enclosedCells(mazeOf(puzzle), loopOf(puzzle))).map(point),
  ),
};
