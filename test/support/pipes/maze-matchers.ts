// The maze's own matchers. Importing this file adds them to `expect`, with those of matchers.ts.

import { expect } from '@jest/globals';
import { fail } from '../../../features/support/expect';
import { showPosition } from '../../../features/support/places';
import { listOf } from '../../../features/support/shapes';
import { expectVisits } from '../../../features/support/visits';
import type { Point } from '../../../src/grid/point';
import type { Loop } from '../../../src/pipes/loop';
import { matcher } from '../matchers';

declare module 'expect' {
  interface Matchers<R> {
    /** The same visits in the same order. A failure names the first that differs. */
    toHaveVisits(expected: Loop): R;
    /** The same corners in the same order. A failure names the first that differs. */
    toHaveCorners(expected: readonly Point[]): R;
  }
}

expect.extend({
  toHaveVisits: matcher('to have those visits', expectVisits),
  toHaveCorners: matcher('to have those corners', expectCorners),
});

function expectCorners(actual: readonly Point[], expected: readonly Point[]) {
  const longer = listOf(actual).length > expected.length ? actual : expected;
  const n = longer.findIndex(
    (_, at) => actual[at]?.x !== expected[at]?.x || actual[at]?.y !== expected[at]?.y,
  );
  if (n < 0) return;
  fail(`outline[${n}]: ${showPosition(expected[n])}`, `outline[${n}]: ${showPosition(actual[n])}`);
}
