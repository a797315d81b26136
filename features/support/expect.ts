// How steps compare. Each failure carries its whole explanation in its message, so that it reads
// the same in `npm test`, in plain Cucumber and in an editor.

import { inspect, isDeepStrictEqual } from 'node:util';
import type { InputError } from '../../src/grid/input-error';
import { differences, Picture, sideBySide } from './side-by-side';

export class Mismatch extends Error {
  override readonly name = 'Mismatch';
}

/** Any value on one line, as it would be written in code. */
export function show(value: unknown): string {
  return inspect(value, { breakLength: Infinity, depth: 4, maxArrayLength: 30 });
}

/** Fails with the two descriptions one above the other. */
export function fail(expected: string, yours: string): never {
  throw new Mismatch(`expected   ${expected}\nyours      ${yours}`);
}

/** Compares deeply. `describe` puts a value in the words of the feature. -0 counts as 0. */
export function expectSame<T>(actual: T, expected: T, describe: (value: T) => string = show) {
  if (!isDeepStrictEqual(plain(actual), plain(expected))) {
    fail(describe(expected), actual === undefined ? 'undefined' : describe(actual));
  }
}

/** Compares two lists whose order does not matter. A repeated member does. */
export function expectSameMembers<T>(
  actual: Iterable<T>,
  expected: Iterable<T>,
  describe: (value: T) => string = show,
) {
  const list = (values: Iterable<T>) => Array.from(values, describe).sort().join(', ') || 'none';
  const yours = actual?.[Symbol.iterator] ? list(actual) : `${show(actual)}, which is not a list`;
  if (yours !== list(expected)) fail(list(expected), yours);
}

/** Compares two grids, and on failure draws them side by side, after `given` if there is one. */
export function expectPicture(actual: Picture, expected: Picture, given?: Picture) {
  const differs = differences(expected, actual);
  if (differs.some((row) => row.includes('x'))) {
    throw new Mismatch(sideBySide({ ...(given && { given }), expected, yours: actual, differs }));
  }
}

/** The `InputError` that `action` throws, with a reason in any words. Any other error fails. */
export function expectRefusal(action: () => unknown): InputError {
  try {
    action();
  } catch (error) {
    if (!(error instanceof Error && error.name === 'InputError')) throw error;
    if (error.message.trim() === '') fail('an InputError that says why', 'one with no message');
    return error as InputError;
  }
  return fail('an InputError', 'no error');
}

/** A copy with no -0 and no prototypes: a right answer may have either. */
function plain(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plain);
  if (value instanceof Set || value instanceof Map) return value;
  if (typeof value !== 'object' || value === null) return value === 0 ? 0 : value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, plain(field)]));
}
