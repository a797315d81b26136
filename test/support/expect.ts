// How the Jest specs compare. Each failure names what was asked, and then reads like a scenario's.

import * as steps from '../../features/support/expect';
import type { Picture } from '../../features/support/side-by-side';

const MOST_LISTED = 8;

/** Compares deeply. `describe` puts a value in words. -0 counts as 0. */
export function expectSame<T>(what: string, yours: T, expected: T, describe?: (is: T) => string) {
  about(what, expectSame, () => steps.expectSame(yours, expected, describe));
}

/** Compares two lists of descriptions, in any order, and names those that differ. */
export function expectMembers(
  what: string,
  yours: readonly unknown[],
  expected: readonly unknown[],
) {
  about(what, expectMembers, () => {
    const extra = yours.map(String);
    const missing = expected.map(String).filter((member) => {
      const at = extra.indexOf(member);
      if (at >= 0) extra.splice(at, 1);
      return at < 0;
    });
    if (missing.length + extra.length === 0) return;
    throw new steps.Mismatch(
      `yours lacks      ${listed(missing)}\nyours has extra  ${listed(extra)}`,
    );
  });
}

/** Compares two grids, and draws them side by side. */
export function expectPicture(what: string, yours: Picture, expected: Picture) {
  about(what, expectPicture, () => steps.expectPicture(yours, expected));
}

/** For a claim that has many right answers. */
export function expectThat(what: string, holds: boolean, expected: string, yours: string) {
  about(what, expectThat, () => holds || steps.fail(expected, yours));
}

function listed(members: readonly string[]): string {
  const more = members.length > MOST_LISTED ? ` and ${members.length - MOST_LISTED} more` : '';
  return members.slice(0, MOST_LISTED).join(', ') + more || 'nothing';
}

/** The trace starts at the caller of `helper`, so that Jest quotes the spec and not this file. */
function about(what: string, helper: (...values: never[]) => void, compare: () => unknown) {
  try {
    compare();
  } catch (error) {
    if (!(error instanceof steps.Mismatch)) throw error;
    const mismatch = new steps.Mismatch(`${what}:\n${error.message}`);
    Error.captureStackTrace(mismatch, helper);
    throw mismatch;
  }
}
