// A participant's function may return anything. These pass on whatever can be drawn, right or
// wrong, and throw at the rest.

import { inspect } from 'node:util';
import type { Grid } from '../../../src/grid/grid';
import { stripControls } from '../../shared/text';
import { Point, Rows } from '../rows';

/** Far outside any puzzle, and still safe to do arithmetic with. */
const FAR = 1e9;

function undrawable(value: unknown, wanted: string): never {
  const shown = inspect(value, { depth: 1, breakLength: Infinity, maxArrayLength: 3 });
  throw Object.assign(new Error(`it gave ${shown.slice(0, 80)} in place of ${wanted}`), {
    name: 'Mismatch',
  });
}

export function list<T>(value: readonly T[]): T[] {
  return Array.isArray(value) ? Array.from(value) : undrawable(value, 'a list');
}

export function filled<T>(value: readonly T[]): T[] {
  return list(value).length > 0 ? list(value) : undrawable(value, 'a list with something in it');
}

export function record<T>(value: T, wanted: string): T {
  return typeof value === 'object' && value !== null ? value : undrawable(value, wanted);
}

export function number(value: number): number {
  return Number.isFinite(value) ? value : undrawable(value, 'a number');
}

export function answer(value: number | bigint): string {
  if (!['number', 'bigint'].includes(typeof value)) undrawable(value, 'a number');
  return String(value);
}

export function point(value: Point): Point {
  const { x, y } = record(value, 'a point');
  const isNear = [x, y].every((part) => typeof part === 'number' && Math.abs(part) < FAR);
  return isNear ? { x, y } : undrawable(value, 'a point');
}

export function word(value: unknown): string {
  return stripControls(String(value).slice(0, 40));
}

export function cells<T>(grid: Grid<T>): T[][] {
  if (typeof grid?.rows !== 'function') undrawable(grid, 'a grid');
  if (!(grid.width > 0 && grid.height > 0)) undrawable(grid.rows(), 'a grid with something in it');
  return grid.rows();
}

/** Whatever is not a single symbol shows as a question mark. */
export function rows(grid: Grid<string>): Rows {
  const symbol = (cell: unknown): string =>
    typeof cell === 'string' && /^[ -~]$/.test(cell) ? cell : '?';
  return cells(grid).map((row) => row.map(symbol).join(''));
}
