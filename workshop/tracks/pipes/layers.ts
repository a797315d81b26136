// Each layer of a maze's picture, from the code in src/. This runs in the guarded child.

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
import { Point } from '../../views/pictures/sketch';
import { requireSource } from '../../guard/inside/modules';
import { LayerTable, Subject } from '../layer';
import { answer, filled, list, number, point, record, rows, word } from '../shapes';

const vocabulary = (): typeof Vocabulary => requireSource('pipes/vocabulary');
const directions = (): typeof Directions => requireSource('pipes/directions');
const loops = (): typeof Loops => requireSource('pipes/loop');
const windings = (): typeof Winding => requireSource('pipes/winding');
const outlines = (): typeof Outline => requireSource('pipes/outline');
const green = (): typeof Green => requireSource('pipes/green');

function mazeOf({ text }: Subject): Mazes.Maze {
  return requireSource<typeof Mazes>('pipes/maze').parseMaze(text);
}

function loopOf(subject: Subject): Loops.Loop {
  return loops().traceLoop(mazeOf(subject));
}

function outlineOf(subject: Subject): Point[] {
  return outlines().traceOutline(loopOf(subject));
}

export const PIPES_LAYERS = {
  compass: () =>
    vocabulary().DIRECTIONS.map((heading) => ({
      move: point(directions().move({ x: 0, y: 0 }, heading)),
      left: number(directions().leftOf(heading)),
    })),
  legend: () =>
    vocabulary().PIPES.map((pipe) => ({
      pipe,
      openings: list(requireSource<typeof Pipes>('pipes/pipes').openingsOf(pipe)).map(number),
    })),
  maze(subject) {
    const { cells, start } = record(mazeOf(subject), 'a maze');
    return { rows: rows(cells), start: point(start) };
  },
  candidates: (subject) =>
    list(requireSource<typeof Start>('pipes/start').startCandidates(mazeOf(subject))).map(word),
  loop: (subject) =>
    filled(loopOf(subject)).map((visit) => ({
      ...point(record(visit, 'a visit').position),
      heading: number(visit.heading),
      turn: number(visit.turn),
    })),
  distances: (subject) => list(loops().distances(loopOf(subject))).map(number),
  farthest: (subject) => answer(loops().farthest(loopOf(subject))),
  winding(subject) {
    const loop = loopOf(subject);
    return {
      total: answer(windings().winding(loop)),
      clockwise: Boolean(windings().isClockwise(loop)),
    };
  },
  outline: (subject) => filled(outlineOf(subject)).map(point),
  tracer(subject) {
    const { tracerMoves } = outlines();
    return loopOf(subject).map(({ heading, turn }) => list(tracerMoves(heading, turn)).length);
  },
  strips(subject) {
    const [outline, { strip }] = [outlineOf(subject), green()];
    return outline.slice(1).map((to, from) => number(strip(outline[from], to)));
  },
  area: (subject) => answer(green().signedArea(outlineOf(subject))),
  enclosed: (subject) => answer(green().countEnclosed(loopOf(subject))),
  inside(subject) {
    const { enclosedCells } = requireSource<typeof Inside>('pipes/inside');
    return list(enclosedCells(mazeOf(subject), loopOf(subject))).map(point);
  },
} satisfies Partial<LayerTable>;
