// The checks' own matchers, which `workshop/api.ts` adds to Jest's `expect`. They accept every right
// answer, and stay quick and short on values far too large for a diff.

import { expect as jestExpect, JestAssertionError } from 'expect';
import type { Grid } from '../../src/grid/grid';
import type { TextPlace } from '../../src/grid/input-error';
import type { Picture } from '../shared/side-by-side';
import { expectPicture, expectRefusal, expectSame, expectSameMembers } from './compare';
import { firstDifference } from './difference';
import { Facts, gridRows, isGrid, Mismatch, wrongShape } from './mismatch';
import { expectPure } from './purity';

/** A grid, its rows, or its rows as lines of one text. */
type Drawing = Grid<unknown> | Picture | string;

type Verdict = Facts & { readonly pass: boolean; message(): string };

declare module 'expect' {
  interface Matchers<R> {
    /** Like `toEqual`, but more fields are allowed, and `describe` puts the two values in words. */
    toBeLike<T>(expected: T, describe?: (value: T) => string): R;
    /** The same members in any order. A repeat counts. */
    toHaveSameMembers<T>(expected: Iterable<T>, describe?: (member: T) => string): R;
    /** The same grid. A failure draws the two side by side, after `given` if there is one. */
    toLookLike(expected: Drawing, given?: Drawing): R;
    /** The function throws an `InputError` that says why: at this line and column, if given. */
    toThrowInputError(place?: TextPlace): R;
    /**
     * Called with each list of arguments in turn, the function changes no argument and no earlier
     * result. Called with them again, it gives the same answers.
     */
    toBePureOn(...calls: readonly (readonly unknown[])[]): R;
  }
}

const MATCHERS: Record<string, (...values: unknown[]) => Verdict> = {
  toBeLike: matcher('to be like that', expectSame),
  toHaveSameMembers: matcher('to have those members', expectSameMembers),
  toLookLike: matcher('to look like that', expectDrawing),
  toThrowInputError: matcher('to throw an InputError', expectRefusalAt),
  toBePureOn: matcher('to be pure', expectPure),
};

jestExpect.extend(MATCHERS);

// With these, `toEqual` and `toMatchObject` take -0 for 0, and compare grids by what they show.
jestExpect.addEqualityTesters([
  (a, b) => (a === 0 && b === 0 ? true : undefined),
  function (a, b, testers) {
    return isGrid(a) && isGrid(b) ? this.equals(a.rows(), b.rows(), testers) : undefined;
  },
]);

/**
 * Jest's `expect`, for checks that assert thousands of times. Jest's own builds some 300 functions
 * and an error at each call, so this one goes to it only for a matcher that is not listed above.
 */
export function expect(actual: unknown): ReturnType<typeof jestExpect> {
  const assertion = (name: string) =>
    function assert(...values: unknown[]): void {
      const verdict = MATCHERS[name](actual, ...values);
      // Counted as Jest would count it: a test that asserts nothing is taken for a hollow one.
      if (verdict.pass) return void jestExpect.getState().numPassingAsserts++;
      const error = new JestAssertionError(verdict.message());
      error.matcherResult = { ...verdict, message: error.message };
      Error.captureStackTrace?.(error, assert);
      throw error;
    };
  return new Proxy({} as ReturnType<typeof jestExpect>, {
    get: (_, name: string) =>
      name in MATCHERS ? assertion(name) : Reflect.get(jestExpect(actual), name),
  });
}

/** Compares two lists, however long. A failure names the first item that differs, as `name[3]`. */
export function expectInOrder<T>(
  name: string,
  yours: readonly T[],
  expected: readonly T[],
  describe: (item: T) => string,
): void {
  if (!Array.isArray(yours)) wrongShape('an array', yours);
  const longer = yours.length > expected.length ? yours : expected;
  const n = longer.findIndex((_, at) => firstDifference(yours[at], expected[at]));
  if (n < 0) return expect(yours.length).toBeLike(expected.length);
  const show = (item: T): string => `${name}[${n}]: ${item === undefined ? item : describe(item)}`;
  expect(yours[n]).toBeLike(expected[n], show);
}

/** Makes a matcher of a function that throws a `Mismatch`. */
function matcher<Values extends unknown[]>(claim: string, compare: (...values: Values) => void) {
  return (...values: unknown[]): Verdict => {
    try {
      compare(...(values as Values));
      return { pass: true, message: () => `expected it not ${claim}` };
    } catch (error) {
      // One with a cause has a trace that leads to the fault, which Jest would replace.
      if (!(error instanceof Mismatch) || error.cause) throw error;
      const { message, expected, actual, fault, functionName } = error;
      return { pass: false, message: () => message, expected, actual, fault, functionName };
    }
  };
}

function expectDrawing(actual: Drawing, expected: Drawing, given?: Drawing): void {
  // Where a Grid is expected, its rows alone will not do.
  const yours = isGrid(expected) ? gridRows(actual as Grid<unknown>) : rowsOf(actual);
  expectPicture(yours, rowsOf(expected), given === undefined ? undefined : rowsOf(given));
}

function rowsOf(drawing: Drawing): Picture {
  if (typeof drawing === 'string') return drawing.replace(/\n$/, '').split('\n');
  return isGrid(drawing) ? drawing.rows() : drawing;
}

function expectRefusalAt(action: () => unknown, place?: TextPlace): void {
  const error = expectRefusal(action);
  if (place) expectSame(error.place ?? {}, place, describePlace);
}

function describePlace({ line, column }: Partial<TextPlace>): string {
  if (line === undefined) return 'an InputError with no place';
  return `an InputError at line ${line}` + (column === undefined ? '' : `, column ${column}`);
}
