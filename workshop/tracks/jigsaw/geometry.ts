// What the pictures, the page and its script all work out from a trace.

import { Trace } from '../draw/layer';
import { Point } from '../rows';
import { Layers, TurnedTile } from './trace';

export type Sea = Layers['seas'][number];

/** A trace that has got as far as laying the tiles. */
export type LaidTrace = Trace<Layers> & Pick<Layers, 'arrangement'>;

export function covered({ rows }: Sea): number {
  return rows.join('').replace(/[^O]/g, '').length;
}

/** The orientation in which monsters cover the most pixels; of equals, the first. */
export function bestOf(seas: readonly Sea[]): Sea {
  return seas.reduce((best, sea) => (covered(sea) > covered(best) ? sea : best));
}

/** The page's stage, on which tiles lie one pixel apart. A tile's number is in reading order. */
interface Stage {
  readonly laid: readonly TurnedTile[];
  readonly corners: readonly number[];
  /** In tiles. */
  readonly across: number;
  /** In pixels of a tile. */
  readonly side: number;
  readonly width: number;
  readonly height: number;
  slotOf(tile: number): Point;
}

export function stageOf({ arrangement }: LaidTrace): Stage {
  const laid = arrangement.flat();
  const [across, side] = [arrangement[0].length, laid[0].rows.length];
  const after = (tiles: number): number => tiles * (side + 1) + 1;
  return {
    laid,
    corners: [0, across - 1, laid.length - across, laid.length - 1].filter((n) => laid[n]),
    across,
    side,
    width: after(across),
    height: after(arrangement.length),
    slotOf: (n) => ({ x: after(n % across), y: after(Math.floor(n / across)) }),
  };
}
