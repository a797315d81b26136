// A loop is made as the shore of an island. The island is built from plots, the squares that lie
// between the middles of four cells: plot (x, y) has cell (x, y) at its top left. So long as the
// island has no lake, and no two plots that meet only at a corner, its shore is one simple loop.

import { Random } from '../../random';
import { Point, times } from '../../rows';
import { MazeRequest } from './kinds';

/** The eight plots round a plot, in order. Those at even places share a side with it. */
const RING_X = [1, 1, 0, -1, -1, -1, 0, 1];
const RING_Y = [0, -1, -1, -1, 0, 1, 1, 1];

export class Island {
  private readonly plots: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.plots = new Uint8Array(width * height);
  }

  isOnMap(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  has(x: number, y: number): boolean {
    return this.isOnMap(x, y) && this.plots[y * this.width + x] === 1;
  }

  add(x: number, y: number): void {
    this.plots[y * this.width + x] = 1;
  }
}

/** Starts from one room, and sends out winding arms until there is no space for more. */
export function growIsland(request: MazeRequest, random: Random): Island {
  const island = new Island(request.width - 1, request.height - 1);
  const room = firstRoom(island, request, random);
  for (const { x, y } of room) island.add(x, y);
  if (request.kinds.has('tiny-loop')) return island;

  const isWithinReach = reach(island, request);
  const thickening = chanceOfThickening(request);
  const frontier = random.shuffled(room.flatMap(plotsBeside));
  while (frontier.length > 0) {
    // Taking one of the newest plots makes long arms that wind, rather than short straight spokes.
    const newest = frontier.length > 6 ? frontier.length - 6 : 0;
    const [plot] = frontier.splice(random.between(newest, frontier.length - 1), 1);
    if (!isWithinReach(plot) || island.has(plot.x, plot.y)) continue;
    const sides = sidesJoined(island, plot);
    if (sides === 0 || (sides > 1 && !random.chance(thickening))) continue;
    island.add(plot.x, plot.y);
    frontier.push(...plotsBeside(plot));
  }
  return island;
}

function plotsBeside({ x, y }: Point): Point[] {
  return [0, 2, 4, 6].map((place) => ({ x: x + RING_X[place], y: y + RING_Y[place] }));
}

/** By how many sides a new plot would join the island; 0 if it would make the shore touch itself. */
function sidesJoined(island: Island, { x, y }: Point): number {
  let [stretches, sides] = [0, 0];
  for (let place = 0, wasLand = island.has(x + 1, y + 1); place < 8; place++) {
    const isLand = island.has(x + RING_X[place], y + RING_Y[place]);
    if (isLand && !wasLand) stretches++;
    if (isLand && place % 2 === 0) sides++;
    wasLand = isLand;
  }
  return stretches === 1 ? sides : 0;
}

/** A plot that joins by two sides encloses a cell. Small mazes need that more often to have any. */
function chanceOfThickening({ width, height, kinds }: MazeRequest): number {
  if (kinds.has('packed')) return 0;
  return kinds.has('roomy') ? 0.6 : Math.max(0.022, 1.5 / Math.max(width, height));
}

/** A real maze's loop fills a disc, and leaves the corners to junk. */
function reach(island: Island, { kinds }: MazeRequest): (plot: Point) => boolean {
  const fillsMap =
    kinds.has('packed') || kinds.has('start-on-border') || kinds.has('start-in-corner');
  const offCentre = (at: number, side: number): number => (2 * at + 1) / side - 1;
  return ({ x, y }) =>
    island.isOnMap(x, y) &&
    (fillsMap || offCentre(x, island.width) ** 2 + offCentre(y, island.height) ** 2 <= 0.96);
}

/**
 * A rectangle of plots, placed so that the kind of start that was asked for is sure to exist: at
 * the edge for a start on the edge, and with a cell inside it for a decoy.
 */
function firstRoom(island: Island, { kinds }: MazeRequest, random: Random): Point[] {
  const least = kinds.has('decoys') || kinds.has('roomy') ? 2 : 1;
  const measure = (side: number): number => {
    if (kinds.has('tiny-loop')) return 1;
    if (kinds.has('packed')) return least;
    return Math.max(least, random.between(Math.round(side / 12), Math.ceil(side / 8)));
  };
  const [width, height] = [measure(island.width), measure(island.height)];
  const flushAcross = random.chance(0.5);
  const place = (spare: number, isFlushAxis: boolean): number =>
    kinds.has('start-in-corner') || (kinds.has('start-on-border') && isFlushAxis)
      ? random.pick([0, spare])
      : random.between(Math.floor(spare / 2), Math.ceil(spare / 2));
  const left = place(island.width - width, flushAcross);
  const top = place(island.height - height, !flushAcross);
  return times(width * height, (n) => ({ x: left + (n % width), y: top + Math.floor(n / width) }));
}
