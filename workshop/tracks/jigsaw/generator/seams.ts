// The lines of the jigsaw's grid. Each is drawn once, and both tiles beside it take it as an edge.

import { Refusal } from '../../../shared/refusal';
import { Random } from '../../random';
import { backwards, times } from '../../rows';
import { Request } from './kinds';

interface Seam {
  pixels: string;
  readonly isOuter: boolean;
}

/** `across[y][x]` is the top of the tile at (x, y), and `down[y][x]` is its left. */
export type Seams = Record<'across' | 'down', Seam[][]>;

const ATTEMPTS = 2000;

/** Seams that all differ, forwards and backwards, but for one if ambiguous edges are asked for. */
export function drawSeams(request: Request, random: Random): Seams {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const seams = drawEnds(request, random);
    const all = [...seams.across, ...seams.down].flat();
    if (!enoughMiddles(all, request.side)) continue;
    drawMiddles(all, request.side, random);
    if (!request.kinds.has('ambiguous-edges') || confuse(all, random)) return seams;
  }
  throw new Refusal(
    `A side of ${request.side} leaves too few different edges for ` +
      `${request.width}×${request.height} tiles. Ask for fewer tiles, or wider ones.`,
  );
}

/** Seams that meet share the pixel where they do, so the two ends of each come first. */
function drawEnds({ width, height }: Request, random: Random): Seams {
  const knots = times(height + 1, () => times(width + 1, () => random.pick('#.')));
  const seam = (pixels: string, isOuter: boolean): Seam => ({ pixels, isOuter });
  return {
    across: times(height + 1, (y) =>
      times(width, (x) => seam(knots[y][x] + knots[y][x + 1], y % height === 0)),
    ),
    down: times(height, (y) =>
      times(width + 1, (x) => seam(knots[y][x] + knots[y + 1][x], x % width === 0)),
    ),
  };
}

function enoughMiddles(seams: readonly Seam[], side: number): boolean {
  const count = (ends: string): number => seams.filter(({ pixels }) => pixels === ends).length;
  const middles = 2 ** (side - 2);
  const lopsided = (middles - 2 ** Math.ceil((side - 2) / 2)) / 2;
  return Math.max(count('##'), count('..')) <= lopsided && count('#.') + count('.#') <= middles;
}

function drawMiddles(seams: readonly Seam[], side: number, random: Random): void {
  const taken = new Set<string>();
  for (const seam of seams) {
    const [first, last] = seam.pixels;
    do seam.pixels = first + times(side - 2, () => random.pick('#.')).join('') + last;
    while (taken.has(seam.pixels) || seam.pixels === backwards(seam.pixels));
    taken.add(seam.pixels).add(backwards(seam.pixels));
  }
}

/**
 * Makes one seam misleading, or returns false if these ends do not allow it. One is safe: any
 * rectangle still hangs together without its one doubtful join, so the sure joins fix the layout.
 */
function confuse(seams: readonly Seam[], random: Random): boolean {
  const [inner] = random.shuffled(seams.filter(({ isOuter }) => !isOuter));
  const [outer, ...others] = random.shuffled(seams.filter(({ isOuter }) => isOuter));
  const trick = random.pick(['palindrome', 'three tiles', 'outside']);
  const { pixels } = trick === 'outside' ? outer : inner;
  const hasSameEnds = (seam: Seam): boolean =>
    seam.pixels[0] === pixels[0] && seam.pixels.at(-1) === pixels.at(-1);
  if (trick === 'palindrome') {
    const half = Math.floor(pixels.length / 2);
    inner.pixels = pixels.slice(0, -half) + backwards(pixels.slice(0, half));
    return hasSameEnds(inner);
  }
  const copy = others.find(hasSameEnds);
  if (copy) copy.pixels = pixels;
  return copy !== undefined;
}
