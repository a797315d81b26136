// Each layer of a maze's picture, from the code in src/.

import type * as Directions from '../../../src/pipes/directions';
import type * as Green from '../../../src/pipes/green';
import type * as Inside from '../../../src/pipes/inside';
import type * as Loops from '../../../src/pipes/loop';
import type * as Mazes from '../../../src/pipes/maze';
import type * as Outline from '../../../src/pipes/outline';
import type * as Pipes from '../../../src/pipes/pipes';
import type * as Start from '../../../src/pipes/start';
import type * as Vocabulary from '../../../src/pipes/vocabulary';
import type * as Winding from '../../../src/pipes/winding';
import { Choices, Layers, Point } from './sketch';
import { requireSource } from '../../guard/inside/modules';
import { LayerTable, Subject } from '../drawings';
import { answer, filled, list, number, point, record, rows, word } from '../shapes';

const vocabulary = (): typeof Vocabulary => requireSource('pipes/vocabulary');
const directions = (): typeof Directions => requireSource('pipes/directions');
const loops = (): typeof Loops => requireSource('pipes/loop');
const windings = (): typeof Winding => requireSource('pipes/winding');
const outlines = (): typeof Outline => requireSource('pipes/outline');
const green = (): typeof Green => requireSource('pipes/green');

function mazeOf({ text }: Subject<Choices>): Mazes.Maze {
  return requireSource<typeof Mazes>('pipes/maze').parseMaze(text);
}

function loopOf(subject: Subject<Choices>): Loops.Loop {
  return loops().traceLoop(mazeOf(subject));
}

function outlineOf(subject: Subject<Choices>): Point[] {
  return outlines().traceOutline(loopOf(subject));
}

export const LAYERS: LayerTable<Layers, Choices> = {
  compass: {
    adds: 'the compass',
    by: 'directions',
    make: () =>
      vocabulary().DIRECTIONS.map((heading) => ({
        move: point(directions().move({ x: 0, y: 0 }, heading)),
        left: number(directions().leftOf(heading)),
      })),
  },
  legend: {
    adds: 'the legend',
    by: 'pipes',
    make: () =>
      vocabulary().PIPES.map((pipe) => ({
        pipe,
        openings: list(requireSource<typeof Pipes>('pipes/pipes').openingsOf(pipe)).map(number),
      })),
  },
  maze: {
    adds: 'the pipes',
    by: 'maze',
    make(subject) {
      const { cells, start } = record(mazeOf(subject), 'a maze');
      return { rows: rows(cells), start: point(start) };
    },
  },
  candidates: {
    adds: 'the pipes that S could hide',
    by: 'start',
    needs: 'maze',
    make: (subject) =>
      list(requireSource<typeof Start>('pipes/start').startCandidates(mazeOf(subject))).map(word),
  },
  loop: {
    adds: 'the loop',
    by: 'loop',
    needs: 'maze',
    make: (subject) =>
      filled(loopOf(subject)).map((visit) => ({
        ...point(record(visit, 'a visit').position),
        heading: number(visit.heading),
        turn: number(visit.turn),
      })),
  },
  distances: {
    adds: 'the farthest cell',
    by: 'loop',
    needs: 'loop',
    make: (subject) => list(loops().distances(loopOf(subject))).map(number),
  },
  farthest: {
    adds: 'the answer to part 1',
    by: 'loop',
    needs: 'loop',
    make: (subject) => answer(loops().farthest(loopOf(subject))),
  },
  winding: {
    adds: 'the way round',
    by: 'winding',
    needs: 'loop',
    make(subject) {
      const loop = loopOf(subject);
      return {
        total: answer(windings().winding(loop)),
        clockwise: Boolean(windings().isClockwise(loop)),
      };
    },
  },
  outline: {
    adds: 'the outline and the area within it',
    by: 'outline',
    needs: 'loop',
    make: (subject) => filled(outlineOf(subject)).map(point),
  },
  tracer: {
    adds: 'the tracer',
    by: 'outline',
    needs: 'outline',
    make(subject) {
      const { tracerMoves } = outlines();
      return loopOf(subject).map(({ heading, turn }) => list(tracerMoves(heading, turn)).length);
    },
  },
  strips: {
    adds: 'the strips',
    by: 'green',
    needs: 'outline',
    make(subject) {
      const [outline, { strip }] = [outlineOf(subject), green()];
      return outline.slice(1).map((to, from) => number(strip(outline[from], to)));
    },
  },
  area: {
    adds: 'the signed area',
    by: 'green',
    needs: 'outline',
    make: (subject) => answer(green().signedArea(outlineOf(subject))),
  },
  enclosed: {
    adds: 'the answer to part 2',
    by: 'green',
    needs: 'outline',
    make: (subject) => answer(green().countEnclosed(loopOf(subject))),
  },
  inside: {
    adds: 'a dot in each cell that the scan finds',
    by: 'inside',
    needs: 'loop',
    make(subject) {
      const { enclosedCells } = requireSource<typeof Inside>('pipes/inside');
      return list(enclosedCells(mazeOf(subject), loopOf(subject))).map(point);
    },
  },
};
