/** Bad usage or bad input. The message says why and what to do next; the exit status is 2. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

/** For work that can be done without. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
