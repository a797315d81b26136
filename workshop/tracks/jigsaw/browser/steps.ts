// A step for each tile laid; then the borders drop, the image turns, and each monster has a step.

import { sceneData, working } from '../../../views/pages/browser/dom';
import { JigsawData } from './data';

export interface Step {
  readonly phase: string;
  readonly caption: string;
  /** How many monsters show. */
  readonly found?: number;
}

export const data = sceneData<JigsawData>();
const { laid, across, corners, product, image, sea, roughness } = data;

export function neighboursOf(n: number): { above?: number; left?: number } {
  return { above: n >= across ? n - across : undefined, left: n % across > 0 ? n - 1 : undefined };
}

function describePlacement(n: number): string {
  const { above, left } = neighboursOf(n);
  const need = (other: number | undefined, facing: 'bottom' | 'right'): string =>
    other === undefined
      ? 'an outer edge'
      : `hash\u00a0${laid[other].edges[facing]}, to meet tile\u00a0${laid[other].id}`;
  const ways = data.ways?.[n] ?? 1;
  const fits =
    ways > 1 ? `fits in ${ways} ways; take` : ways === 0 ? 'is laid under' : 'fits under';
  return `The top needs ${need(above, 'bottom')}. The left needs ${need(left, 'right')}.\nTile ${laid[n].id} ${fits} ${laid[n].orientation.join(', ')}.`;
}

function describePart1(): string {
  const exact = corners.reduce((all, id) => all * BigInt(Math.trunc(id)), 1n);
  const sum = product ? working(corners.join(' × '), exact, product) : corners.join(' × ');
  return `Part 1 multiplies the ids of the corners: ${sum}.`;
}

function* hunt({
  orientation,
  monsters,
  marks,
  covered,
}: NonNullable<typeof sea>): Generator<Step> {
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
    ? `: ${working(`${marks}\u00a0−\u00a0${covered}`, marks - covered, roughness)}`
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
  ...(image
    ? [
        { phase: 'bare', caption: 'The borders were only there to be matched. They drop away.' },
        { phase: 'joined', caption: `What is left closes up into one image, ${image}.` },
      ]
    : []),
  ...(sea ? hunt(sea) : []),
];
