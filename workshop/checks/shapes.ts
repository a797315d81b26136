// A function may return anything at all. These fail in words, where a step would hit a `TypeError`.

import type { Grid } from '../../src/grid/grid';
import { mismatch, show } from './mismatch';

export function listOf<T>(value: readonly T[]): readonly T[] {
  return Array.isArray(value) ? value : wrongShape('an array', value);
}

export function gridRows<T>(value: Grid<T>): T[][] {
  return isGrid(value) ? value.rows() : wrongShape('a Grid', value);
}

export function wrongShape(expected: string, value: unknown): never {
  throw mismatch(expected, show(value), { fault: 'wrong-shape' });
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Goes by what the value can do, since steps import only types from `src/`. */
export function isGrid(value: unknown): value is Grid<unknown> {
  return isObject(value) && typeof value.rows === 'function' && typeof value.at === 'function';
}
