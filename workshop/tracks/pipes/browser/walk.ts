// Where the walker and the tracer are after any number of visits.

import { sceneData } from '../../draw/pages/browser/dom';
import { times } from '../../rows';
import { wholeOf } from '../pictures/geometry';
import { MazeTrace } from '../trace';

export const trace = sceneData<MazeTrace>();
export const { loop = [], outline = [], tracer = [], strips = [] } = trace;
export const maze = wholeOf(trace);

function runningTotals(values: readonly number[]): number[] {
  let total = 0;
  return [0, ...values.map((value) => (total += value))];
}

export const rights = runningTotals(loop.map(({ turn }) => Number(turn < 0)));
export const lefts = runningTotals(loop.map(({ turn }) => Number(turn > 0)));
export const areas = runningTotals(strips);
const moves = runningTotals(loop.map((_, n) => tracer[n] ?? 0));

/** How many moves the tracer has made. */
export function movesBy(visits: number): number {
  return Math.max(0, Math.min(moves[visits], outline.length - 1));
}

/** The moves that the tracer makes during the nth visit. */
export function movesDuring(visits: number): number[] {
  const first = movesBy(Math.max(0, visits - 1));
  return times(movesBy(visits) - first, (n) => first + n);
}

export function rowOf(move: number): number {
  return Math.min(outline[move].y, outline[move + 1].y);
}

/** Two points for each visit: where the walker comes into the cell, and the cell's centre. */
export const trail = [...loop, loop[0]].flatMap(({ x, y }, n) => {
  const from = loop[(n + loop.length - 1) % loop.length];
  return [`${(x + from.x + 1) * 5} ${(y + from.y + 1) * 5}`, `${x * 10 + 5} ${y * 10 + 5}`];
});

export const corners = outline.map(({ x, y }) => `${x * 10} ${y * 10}`);
