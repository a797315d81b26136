// Tables with a column for each edge of a tile.

import type { Edges, Image } from '../../../src/jigsaw/vocabulary';
import { expectSame } from '../expect';
import { isObject, wrongShape } from '../shapes';

export const SIDES = ['top', 'right', 'bottom', 'left'] as const;

type Side = (typeof SIDES)[number];

/** Compares the sides that the row has a column for. */
export function expectEdges(yours: Edges, row: Record<string, string>, label = '') {
  const sides = SIDES.filter((side) => side in row);
  if (sides.length === 0) throw new Error(`The table needs a column: ${SIDES.join(', ')}`);
  if (!isObject(yours)) wrongShape('an object with top, right, bottom and left', yours);
  const expected = Object.fromEntries(sides.map((side) => [side, Number(row[side])]));
  const describe = (all: Partial<Edges>) =>
    label + sides.map((side) => `${side} ${all[side]}`).join(', ');
  expectSame<Partial<Edges>>(yours, expected, describe);
}

/**
 * An edge as `710 or 397`: its hash forwards, and backwards. This keeps the table in a Given true to
 * its tiles, whatever the code in `src/` does. No Then uses it.
 */
export function bothReadings(image: Image, side: Side): string {
  const last = image.width - 1;
  const position = side === 'top' || side === 'left' ? 0 : last;
  const pixels = side === 'top' || side === 'bottom' ? image.row(position) : image.column(position);
  const bits = pixels.map((pixel) => (pixel === '#' ? 1 : 0));
  return [bits, bits.toReversed()].map((reading) => parseInt(reading.join(''), 2)).join(' or ');
}
