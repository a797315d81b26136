// Where the walker and the tracer are after any number of visits, in figures and in words.

import { sceneData, signed, working } from '../../draw/pages/browser/dom';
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

const HEADINGS = ['east', 'north', 'west', 'south'];

function describeMove(move: number): string {
  const [from, { x, y }] = [outline[move], outline[move + 1]];
  const way = x > from.x ? 'east' : x < from.x ? 'west' : y > from.y ? 'south' : 'north';
  const value = strips[move];
  return value ? `${way} (${value > 0 ? 'adding' : 'taking away'} ${Math.abs(value)})` : way;
}

export function describeVisit(visits: number): string {
  if (visits === 0) return 'The walker is about to come into the start. Press → or the space bar.';
  const { x, y, heading, turn } = loop[visits - 1];
  const way = turn > 0 ? 'a left turn' : turn < 0 ? 'a right turn' : 'straight on';
  const made = movesDuring(visits).map(describeMove).join(', then ');
  const traced = made ? ` The tracer moves ${made}.` : ' The tracer stays.';
  return `Into (${x}, ${y}) heading ${HEADINGS[heading] ?? heading}: ${way}.${trace.tracer ? traced : ''}`;
}

export function describeEnd(): string {
  const { farthest, winding, area, enclosed } = trace;
  const lines = [`Home after ${loop.length} cells.`];
  if (farthest)
    lines.push(
      `Part 1: the farthest cell is half way round. ${working(`${loop.length}\u00a0÷\u00a02`, loop.length / 2, farthest)}.`,
    );
  if (!winding || !area || !enclosed) return lines.join('\n');
  const round = winding.clockwise
    ? 'clockwise, the tracer went round the inside'
    : `anticlockwise, the tracer went round the loop's own ${loop.length} cells too`;
  return [
    ...lines,
    `Part 2: ${round}. Its area is ${signed(area)}, and the code answers ${signed(enclosed)}.`,
  ].join('\n');
}
