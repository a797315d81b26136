// How checks compare. Each failure carries its whole explanation in its message, so that it reads
// the same in `npm test`, in plain Jest and in an editor.

import { types } from 'node:util';
import type { InputError } from '../../src/grid/input-error';
import { compared, Picture } from '../shared/side-by-side';
import { firstDifference } from './difference';
import { describeLike, without } from './members';
import { isObject, mismatch, Mismatch, show, wrongShape } from './mismatch';

const MOST_LISTED = 12;

/**
 * Compares deeply. -0 counts as 0, and `actual` may have more fields than `expected`. `describe`
 * puts a value in the words of the feature.
 */
export function expectSame<T>(actual: T, expected: T, describe: (value: T) => string = show): void {
  const difference = firstDifference(actual, expected);
  if (!difference) return;
  const [right, yours] = [describe(expected), described(actual, describe)];
  if (right !== yours) throw mismatch(right, yours);
  const where = difference.path && `${right}, where ${difference.path} is `;
  throw mismatch(where + show(difference.expected), where + show(difference.actual));
}

/** Compares two lists whose order does not matter. A repeated member does. */
export function expectSameMembers<T>(
  actual: Iterable<T>,
  expected: Iterable<T>,
  describe?: (value: T) => string,
): void {
  const members = [...expected];
  const words = describe ?? describeLike(members);
  const right = members.map((member) => words(member)).sort();
  if (!isObject(actual) || !actual[Symbol.iterator]) wrongShape(`a list: ${listed(right)}`, actual);
  const yours = Array.from(actual, (member) => described(member, words)).sort();
  const [missing, extra] = [without(right, yours), without(yours, right)];
  if (missing.length + extra.length === 0) return;
  if (Math.max(right.length, yours.length) <= MOST_LISTED)
    throw mismatch(listed(right), listed(yours));
  const among = (all: string[], some: string[]): string =>
    `${all.length} in all` + (some.length > 0 ? `, with ${listed(some)}` : '');
  const lacking = missing.length > 0 ? ', without those' : '';
  throw mismatch(among(right, missing), among(yours, extra) + (extra.length > 0 ? '' : lacking));
}

/** Compares two grids, and on failure draws them side by side, after `given` if there is one. */
export function expectPicture(actual: Picture, expected: Picture, given?: Picture): void {
  const isRow = (row: unknown): boolean => typeof row === 'string' || isObject(row);
  if (!Array.isArray(actual) || !Array.from(actual).every(isRow)) wrongShape('rows', actual);
  if (actual.length === expected.length && expected.every((row, y) => isSameRow(actual[y], row)))
    return;
  const comparison = compared(actual, expected, given);
  if (comparison) throw new Mismatch(comparison.drawing, { ...comparison.sides, isDrawn: true });
}

function isSameRow(one: ArrayLike<unknown>, other: ArrayLike<unknown>): boolean {
  for (let x = 0; x < one.length; x++) if (one[x] !== other[x]) return false;
  return one.length === other.length;
}

/** The `InputError` that `action` throws, with a reason in any words. Any other error fails. */
export function expectRefusal(action: () => unknown): InputError {
  try {
    action();
  } catch (error) {
    if (!isInputError(error)) throw isHomeMade(error) ? notAnInputError(error) : error;
    if (error.message.trim() === '')
      throw mismatch('an InputError that says why', 'one with no message');
    return error;
  }
  throw mismatch('an InputError', 'no error');
}

/** An `InputError`, or an error of a subclass, whatever its name. */
function isInputError(error: unknown): error is InputError {
  if (!types.isNativeError(error)) return false;
  for (let kind = error; kind; kind = Object.getPrototypeOf(kind)) {
    if (kind.name === 'InputError' || kind.constructor.name === 'InputError') return true;
  }
  return false;
}

/** Thrown on purpose, unlike a crash or a file that does not load. */
function isHomeMade(error: unknown): boolean {
  return !types.isNativeError(error) || (error.name === 'Error' && !('code' in error));
}

function notAnInputError(cause: unknown): Mismatch {
  const isError = types.isNativeError(cause);
  const yours = isError ? `a plain Error: ${cause.message}` : `it threw ${show(cause)}`;
  const error = mismatch('an InputError', yours, { fault: 'not-an-input-error', cause });
  if (isError) error.stack = cause.stack?.replace(String(cause), () => String(error));
  return error;
}

/** `describe` was written for right answers, and may trip over a wrong one. */
function described<T>(value: T, describe: (value: T) => string): string {
  try {
    return value === undefined ? 'undefined' : describe(value);
  } catch {
    return show(value);
  }
}

function listed(members: readonly string[]): string {
  const more = members.length > MOST_LISTED ? ` and ${members.length - MOST_LISTED} more` : '';
  return members.slice(0, MOST_LISTED).join(', ') + more || 'none';
}
