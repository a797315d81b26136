import { expect } from 'expect';
import { firstDifference } from '../../../checks/difference';
import { listOf } from '../../../checks/shapes';

/** Compares two lists, however long. A failure names the first item that differs, as `name[3]`. */
export function expectInOrder<T>(
  name: string,
  yours: readonly T[],
  expected: readonly T[],
  describe: (item: T) => string,
): void {
  const longer = listOf(yours).length > expected.length ? yours : expected;
  const n = longer.findIndex((_, at) => firstDifference(yours[at], expected[at]));
  if (n < 0) return expect(yours.length).toBe(expected.length);
  const show = (item: T): string => `${name}[${n}]: ${item === undefined ? item : describe(item)}`;
  expect(yours[n]).toBeLike(expected[n], show);
}
