import { times } from '../../rows';
import { Island } from './island';

/** A maze with nothing hidden: the loop's pipes, and `I` or `O` for a cell inside or outside it. */
export type Plan = readonly string[];

/** A cell's symbol, by which of its plots are land: top left, top right, bottom left, bottom right. */
const SYMBOLS: Record<string, string> = {
  '....': 'O',
  '####': 'I',
  '##..': '-',
  '..##': '-',
  '#.#.': '|',
  '.#.#': '|',
  '.#..': 'L',
  '#.##': 'L',
  '#...': 'J',
  '.###': 'J',
  '..#.': '7',
  '##.#': '7',
  '...#': 'F',
  '###.': 'F',
};

/** Each cell is read off the four plots round it, so no loop is walked and no area is summed. */
export function planOf(island: Island): Plan {
  const plot = (x: number, y: number): string => (island.has(x, y) ? '#' : '.');
  const symbol = (x: number, y: number): string =>
    SYMBOLS[plot(x - 1, y - 1) + plot(x, y - 1) + plot(x - 1, y) + plot(x, y)];
  return times(island.height + 1, (y) => times(island.width + 1, (x) => symbol(x, y)).join(''));
}

export function isOffLoop(symbol: string | undefined): boolean {
  return symbol === 'I' || symbol === 'O';
}
