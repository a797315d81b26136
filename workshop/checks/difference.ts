// What "the same" means in the specs. A right answer may have -0 for 0, more fields than were asked
// for, or a class of its own, so none of these is a difference.

import { types } from 'node:util';
import { isGrid, isObject } from './shapes';

export interface Difference {
  /** The way to it from the whole value, such as `[3].position.x`. */
  readonly path: string;
  readonly actual: unknown;
  readonly expected: unknown;
}

export function firstDifference(actual: unknown, expected: unknown): Difference | undefined {
  if (actual === expected || Object.is(actual, expected)) return undefined;
  const whole = { path: '', actual, expected };
  if (!isObject(actual) || !isObject(expected)) return whole;
  if (isGrid(expected)) {
    return isGrid(actual) ? within('.rows()', actual.rows(), expected.rows()) : whole;
  }
  if (Array.isArray(actual) !== Array.isArray(expected)) return whole;
  if (types.isSet(expected)) return types.isSet(actual) ? inSets(actual, expected) : whole;
  if (types.isMap(expected)) return types.isMap(actual) ? inMaps(actual, expected) : whole;
  if (types.isDate(expected)) return Number(actual) === Number(expected) ? undefined : whole;
  if (Array.isArray(expected)) return inFields(actual, expected, [...expected.keys(), 'length']);
  const fields = Object.keys(expected);
  // Every object has all the fields of `{}`, so that comparison could never fail.
  if (fields.length === 0 && Object.keys(actual).length > 0) return whole;
  return inFields(actual, expected, fields);
}

function inFields(
  actual: object,
  expected: object,
  keys: readonly (string | number)[],
): Difference | undefined {
  for (const key of keys) {
    const found = firstDifference(Reflect.get(actual, key), Reflect.get(expected, key));
    if (!found) continue;
    return { ...found, path: (typeof key === 'number' ? `[${key}]` : `.${key}`) + found.path };
  }
  return undefined;
}

function inSets(
  actual: ReadonlySet<unknown>,
  expected: ReadonlySet<unknown>,
): Difference | undefined {
  const isThere = (member: unknown): boolean =>
    actual.has(member) || [...actual].some((other) => !firstDifference(other, member));
  const same = actual.size === expected.size && [...expected].every(isThere);
  return same ? undefined : { path: '', actual, expected };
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
