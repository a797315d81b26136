// The lines of the jigsaw's grid. Each is drawn once, and both tiles beside it take it as an edge.

import { Refusal } from '../../../shared/refusal';
import { Random } from '../../random';
import { Request } from './kinds';
import { backwards, times } from './pixels';

/** `across[y][x]` is the top of the tile at (x, y), and `down[y][x]` is its left. */
export interface Seams {
  readonly across: string[][];
  readonly down: string[][];
}

/** One seam, as a place that can be redrawn. */
interface Slot {
  readonly row: string[];
  readonly x: number;
  readonly outer: boolean;
}

const ATTEMPTS = 2000;

/** Seams that all differ, forwards and backwards, but for one if ambiguous edges are asked for. */
export function drawSeams(request: Request, random: Random): Seams {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const seams = drawEnds(request, random);
    const slots = slotsOf(seams);
    if (!enoughMiddles(slots, request.side)) continue;
    drawMiddles(slots, request.side, random);
    if (!request.kinds.has('ambiguous-edges') || confuse(slots, random)) return seams;
  }
  throw new Refusal(
    `A side of ${request.side} leaves too few different edges for ` +
      `${request.width}×${request.height} tiles. Ask for fewer tiles, or wider ones.`,
  );
}

/** Seams that meet share the pixel where they do, so the two ends of each come first. */
function drawEnds({ width, height }: Request, random: Random): Seams {
  const knots = times(height + 1, () => times(width + 1, () => random.pick('#.')));
  return {
    across: times(height + 1, (y) => times(width, (x) => knots[y][x] + knots[y][x + 1])),
    down: times(height, (y) => times(width + 1, (x) => knots[y][x] + knots[y + 1][x])),
  };
}

function slotsOf({ across, down }: Seams): Slot[] {
  return [
    ...across.flatMap((row, y) => row.map((_, x) => ({ row, x, outer: isEnd(y, across) }))),
    ...down.flatMap((row) => row.map((_, x) => ({ row, x, outer: isEnd(x, row) }))),
  ];
}

function isEnd(index: number, list: readonly unknown[]): boolean {
  return index === 0 || index === list.length - 1;
}

function enoughMiddles(slots: readonly Slot[], side: number): boolean {
  const count = (ends: string): number => slots.filter(({ row, x }) => row[x] === ends).length;
  const middles = 2 ** (side - 2);
  const lopsided = (middles - 2 ** Math.ceil((side - 2) / 2)) / 2;
  return Math.max(count('##'), count('..')) <= lopsided && count('#.') + count('.#') <= middles;
}

function drawMiddles(slots: readonly Slot[], side: number, random: Random): void {
  const taken = new Set<string>();
  for (const { row, x } of slots) {
    const [first, last] = row[x];
    do row[x] = first + times(side - 2, () => random.pick('#.')).join('') + last;
    while (taken.has(row[x]) || row[x] === backwards(row[x]));
    taken.add(row[x]).add(backwards(row[x]));
  }
}

/**
 * Makes one seam misleading, or returns false if these ends do not allow it. One is safe: any
 * rectangle still hangs together without its one doubtful join, so the sure joins fix the layout.
 */
function confuse(slots: readonly Slot[], random: Random): boolean {
  const inner = random.shuffled(slots.filter((slot) => !slot.outer));
  const outer = random.shuffled(slots.filter((slot) => slot.outer));
  const trick = random.pick(['palindrome', 'three tiles', 'outside']);
  if (trick === 'palindrome') return makePalindrome(inner[0]);
  const { row, x } = trick === 'three tiles' ? inner[0] : outer[0];
  const copy = outer.slice(1).find((slot) => endsOf(slot.row[slot.x]) === endsOf(row[x]));
  if (copy) copy.row[copy.x] = row[x];
  return copy !== undefined;
}

function makePalindrome({ row, x }: Slot): boolean {
  const seam = row[x];
  const half = Math.floor(seam.length / 2);
  row[x] = seam.slice(0, -half) + backwards(seam.slice(0, half));
  return endsOf(row[x]) === endsOf(seam);
}

function endsOf(seam: string): string {
  return seam[0] + seam[seam.length - 1];
}
