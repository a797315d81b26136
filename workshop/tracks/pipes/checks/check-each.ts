import fc from 'fast-check';
import { check } from '../../../checks/property';

/** Like `check`, but tries every one of these cases, in order. */
export function checkEach<T>(cases: readonly T[], expectRight: (one: T) => void): void {
  for (const one of cases) {
    try {
      expectRight(one);
    } catch (error) {
      // Fails again, and this time draws the case.
      check(fc.property(fc.constant(one), expectRight), 1);
      throw error;
    }
  }
}
