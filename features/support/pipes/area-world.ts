import type { Point } from '../../../src/grid/point';
import type { CleanCell } from '../../../src/pipes/inside';
import { green, inside, shoelace } from '../pipes';
import { listOf } from '../shapes';
import { needs, WorldOf } from '../world';

/** Three things to measure, each with its result once a When has measured it. */
export type Measuring = WorldOf<{
  outline: Point[];
  outlineArea?: number;
  polygon: Point[];
  polygonArea?: number;
  cleanRow: string;
  columns?: readonly number[];
}>;

export function addUpStrips(world: Measuring): number {
  return green.signedArea(needs(world, 'outline', 'Given the outline:'));
}

export function applyShoelace(world: Measuring): number {
  return shoelace.shoelaceArea(needs(world, 'polygon', 'Given the polygon:'));
}

export function scanRow(world: Measuring): readonly number[] {
  const row = needs(world, 'cleanRow', 'Given the row … of a clean maze');
  return listOf(inside.insideColumns([...row] as CleanCell[]));
}
