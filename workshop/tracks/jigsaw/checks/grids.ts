import { createRequire } from 'node:module';
import type { Grid } from '../../../../src/grid/grid';

// The tool imports `workshop/api.ts` too, and must not load src/. So this waits for a check to ask.
const load = createRequire(__filename);

export function gridOf<T>(width: number, height: number, at: (x: number, y: number) => T): Grid<T> {
  const Loaded: typeof Grid = load('../../../../src/grid/grid').Grid;
  return new Loaded(width, height, at);
}

export function gridFrom<T>(rows: readonly ArrayLike<T>[]): Grid<T> {
  return gridOf(rows[0].length, rows.length, (x, y) => rows[y][x]);
}
