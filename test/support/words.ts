// Values in the words of the features.

import { show } from '../../features/support/expect';
import { Direction, Turn } from '../../src/pipes/vocabulary';

export function showDirection(direction: Direction | undefined): string {
  return typeof direction === 'number' && direction in Direction
    ? Direction[direction].toLowerCase()
    : show(direction);
}

export function showTurn(way: Turn | 'blocked'): string {
  return typeof way === 'number' && way in Turn ? Turn[way].toLowerCase() : String(way);
}

/** Lines `from` to `to` of a text, with their numbers beside them. */
export function numbered(text: string, from = 1, to = Infinity): string {
  const lines = text
    .split('\n')
    .map((line, n) => `${String(n + 1).padStart(3)}  ${line}`.trimEnd());
  return lines.slice(from - 1, to).join('\n');
}
