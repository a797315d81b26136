import { inspect } from 'node:util';
import type { Grid } from '../../src/grid/grid';

/** What a failure knows, as data, for the tools that report it. */
export interface Facts {
  /** The two sides, as the message shows them. */
  readonly expected?: string;
  readonly actual?: string;
  /** Whether the message draws them as grids. */
  readonly isDrawn?: boolean;
  /** Set when the fault is something other than a wrong value. */
  readonly fault?:
    'wrong-shape' | 'not-an-input-error' | 'changed-argument' | 'kept-state' | 'missing-step';
  readonly functionName?: string;
  readonly cause?: unknown;
}

/** A failed comparison. Its message is the whole explanation, so it reads alike in every runner. */
export class Mismatch extends Error {
  override readonly name = 'Mismatch';
  declare readonly expected: Facts['expected'];
  declare readonly actual: Facts['actual'];
  declare readonly isDrawn: Facts['isDrawn'];
  declare readonly fault: Facts['fault'];
  declare readonly functionName: Facts['functionName'];

  constructor(message: string, facts: Facts = {}) {
    super(message);
    Object.assign(this, facts);
  }
}

/** Any value on one line, as it would be written in code. */
export function show(value: unknown): string {
  return inspect(value, { breakLength: Infinity, compact: true, depth: 4, maxArrayLength: 30 });
}

/** The two descriptions, one above the other. They never read alike. */
export function mismatch(expected: string, yours: string, facts?: Facts): Mismatch {
  const actual = yours === expected ? `something else that is also written ${yours}` : yours;
  return new Mismatch(`expected   ${expected}\nyours      ${actual}`, {
    expected,
    actual,
    ...facts,
  });
}

export function gridRows<T>(value: Grid<T>): T[][] {
  return isGrid(value) ? value.rows() : wrongShape('a Grid', value);
}

/** A function may return anything at all. This fails in words, where a check would hit a `TypeError`. */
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
