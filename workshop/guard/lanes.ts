import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';

/** Each lane is two children, and code that runs away may take a gigabyte before it is stopped. */
const MOST_LANES = 4;

/** Works on a few items at a time, one for each core, and returns the results in order. */
export async function inLanes<Item, Value>(
  items: readonly Item[],
  work: (item: Item) => Promise<Value>,
): Promise<Value[]> {
  const limit = pLimit(Math.min(availableParallelism(), MOST_LANES));
  const values = items.map((item) => limit(work, item));
  // Even after a failure, nothing is still running when this returns.
  await Promise.allSettled(values);
  return Promise.all(values);
}
