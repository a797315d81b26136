import { isRefusal } from './expect';

/** Gives the result of an action that has already happened, or throws what it threw. */
export type Outcome<T> = () => T;

/**
 * For a When that may be refused. Only the Then knows whether that is right, so a refusal is kept
 * for it. A crash fails the When at once.
 */
export function attempt<T>(action: () => T): Outcome<T> {
  try {
    const result = action();
    return () => result;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return () => {
      throw error;
    };
  }
}
