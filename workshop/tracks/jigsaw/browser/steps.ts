// A step for each tile laid; then the borders drop, the image turns, and each monster has a step.

import { sceneData, working } from '../../draw/pages/browser/dom';
import { bestOf, covered, LaidTrace, Sea, stageOf } from '../geometry';

interface Step {
  readonly phase: string;
  readonly caption: string;
  /** How many monsters show. */
  readonly found?: number;
}

export const trace = sceneData<LaidTrace>();
export const stage = stageOf(trace);
const { product, image, seas, roughness } = trace;
const { laid, across } = stage;
const corners = stage.corners.map((n) => laid[n].id);

export function neighboursOf(n: number): { above?: number; left?: number } {
  return { above: n >= across ? n - across : undefined, left: n % across > 0 ? n - 1 : undefined };
}

function describePlacement(n: number): string {
  const { above, left } = neighboursOf(n);
  const need = (other: number | undefined, facing: 'bottom' | 'right'): string =>
    other === undefined
      ? 'an outer edge'
      : `hash\u00a0${laid[other].edges[facing]}, to meet tile\u00a0${laid[other].id}`;
  const ways = trace.ways?.[n] ?? 1;
  const fits =
    ways > 1 ? `fits in ${ways} ways; take` : ways === 0 ? 'is laid under' : 'fits under';
  return `The top needs ${need(above, 'bottom')}. The left needs ${need(left, 'right')}.\nTile ${laid[n].id} ${fits} ${laid[n].orientation.join(', ')}.`;
}

function describePart1(): string {
  const exact = corners.reduce((all, id) => all * BigInt(Math.trunc(id)), 1n);
  const sum = product ? working(corners.join(' × '), exact, product) : corners.join(' × ');
  return `Part 1 multiplies the ids of the corners: ${sum}.`;
}

function* join(rows: readonly string[]): Generator<Step> {
  const size = `${rows[0].length}×${rows.length}`;
  yield { phase: 'bare', caption: 'The borders were only there to be matched. They drop away.' };
  yield { phase: 'joined', caption: `What is left closes up into one image, ${size}.` };
}

function* hunt(sea: Sea): Generator<Step> {
  const { orientation, monsters, rows } = sea;
  const [marks, hidden] = [rows.join('').replace(/[^#O]/g, '').length, covered(sea)];
  yield {
    phase: 'turned',
    caption:
      monsters.length === 0
        ? 'No orientation of the image shows a monster.'
        : `Of the eight orientations, ${orientation.join(', ')} lets monsters cover most.`,
  };
  yield* monsters.map(({ x, y }, n) => ({
    phase: 'hunting',
    found: n + 1,
    caption: `Monster ${n + 1}: its box of 20×3 begins at (${x},\u00a0${y}).`,
  }));
  const sum = roughness
    ? `: ${working(`${marks}\u00a0−\u00a0${hidden}`, marks - hidden, roughness)}`
    : '';
  yield {
    phase: 'ended',
    found: monsters.length,
    caption: `${describePart1()}\nPart 2 is every #, less those in monsters${sum}.`,
  };
}

export const steps: Step[] = [
  { phase: 'empty', caption: 'Tiles are laid in reading order. Press → or the space bar.' },
  ...laid.map((_, n) => ({ phase: 'laying', caption: describePlacement(n) })),
  { phase: 'assembled', caption: `Every tile is laid.\n${describePart1()}` },
  ...(image ? join(image) : []),
  ...(seas ? hunt(bestOf(seas)) : []),
];
