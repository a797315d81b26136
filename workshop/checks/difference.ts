// What "the same" means in the specs. A right answer may have -0 for 0, more fields than were asked
// for, or a class of its own, so none of these is a difference.

import { types } from 'node:util';
import { isGrid, isObject } from './mismatch';

// A global is slow to reach inside Jest's sandbox.
const { isArray } = Array;
const { is, keys } = Object;

interface Difference {
  /** The way to it from the whole value, such as `[3].position.x`. */
  readonly path: string;
  readonly actual: unknown;
  readonly expected: unknown;
}

export function firstDifference(actual: unknown, expected: unknown): Difference | undefined {
  if (actual === expected || is(actual, expected)) return undefined;
  const whole = { path: '', actual, expected };
  if (!isObject(actual) || !isObject(expected)) return whole;
  if (isGrid(expected)) {
    return isGrid(actual) ? within('.rows()', actual.rows(), expected.rows()) : whole;
  }
  if (isArray(expected)) return isArray(actual) ? inItems(actual, expected) : whole;
  if (isArray(actual)) return whole;
  const fields = keys(expected);
  for (const name of fields) {
    const found = firstDifference(actual[name], expected[name]);
    if (found) return { ...found, path: `.${name}${found.path}` };
  }
  if (fields.length > 0) return undefined;
  if (types.isMap(expected)) return types.isMap(actual) ? inMaps(actual, expected) : whole;
  if (types.isSet(expected))
    return types.isSet(actual) && areAlike(actual, expected) ? undefined : whole;
  if (types.isDate(expected)) return Number(actual) === Number(expected) ? undefined : whole;
  // Every object has all the fields of `{}`, so that comparison could never fail.
  return keys(actual).length > 0 ? whole : undefined;
}

function inItems(actual: unknown[], expected: unknown[]): Difference | undefined {
  const n = expected.findIndex((item, at) => firstDifference(actual[at], item));
  if (n < 0) return within('.length', actual.length, expected.length);
  return within(`[${n}]`, actual[n], expected[n]);
}

function areAlike(actual: ReadonlySet<unknown>, expected: ReadonlySet<unknown>): boolean {
  const isThere = (member: unknown): boolean =>
    actual.has(member) || [...actual].some((other) => !firstDifference(other, member));
  return actual.size === expected.size && [...expected].every(isThere);
}

function inMaps(
  actual: ReadonlyMap<unknown, unknown>,
  expected: ReadonlyMap<unknown, unknown>,
): Difference | undefined {
  for (const [key, value] of expected) {
    const yours = actual.has(key)
      ? actual.get(key)
      : [...actual].find(([other]) => isObject(key) && !firstDifference(other, key))?.[1];
    const found = within(`.get(${String(key)})`, yours, value);
    if (found) return found;
  }
  return within('.size', actual.size, expected.size);
}

function within(path: string, actual: unknown, expected: unknown): Difference | undefined {
  const found = firstDifference(actual, expected);
  return found && { ...found, path: path + found.path };
}
