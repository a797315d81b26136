// The steps' comparisons, each under a heading that says what was asked. The course's own specs use
// `expect` and ./matchers; these are for specs of yours that import them.

import * as steps from '../../features/support/expect';
import type { Picture } from '../../features/support/side-by-side';

/** Compares deeply. `describe` puts a value in words. -0 counts as 0. */
export function expectSame<T>(what: string, yours: T, expected: T, describe?: (is: T) => string) {
  about(what, expectSame, () => steps.expectSame(yours, expected, describe));
}

/** Compares two lists of descriptions, in any order. */
export function expectMembers(
  what: string,
  yours: readonly unknown[],
  expected: readonly unknown[],
) {
  about(what, expectMembers, () => steps.expectSameMembers(yours, expected, String));
}

/** Compares two grids, and draws them side by side. */
export function expectPicture(what: string, yours: Picture, expected: Picture) {
  about(what, expectPicture, () => steps.expectPicture(yours, expected));
}

/** For a claim that has many right answers. */
export function expectThat(what: string, holds: boolean, expected: string, yours: string) {
  about(what, expectThat, () => holds || steps.fail(expected, yours));
}

/** The trace starts at the caller of `helper`, so that Jest quotes the spec and not this file. */
function about(what: string, helper: (...values: never[]) => void, compare: () => unknown) {
  try {
    compare();
  } catch (error) {
    if (!(error instanceof steps.Mismatch)) throw error;
    const mismatch = new steps.Mismatch(`${what}:\n${error.message}`, error);
    Error.captureStackTrace(mismatch, helper);
    throw mismatch;
  }
}
