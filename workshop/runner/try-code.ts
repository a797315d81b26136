import { rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Course } from '../course/course';
import { Result } from '../course/verdict';
import { runCourse } from './run-course';
import { withSandbox } from './sandbox';

/** Each lane is two children, and code that runs away may take a gigabyte before it is stopped. */
const MOST_LANES = 4;

/**
 * Runs every exercise's specs against `code`, which is the whole of a `src/`. The folder, the
 * processes and Jest's cache are new each time, so that no run sees what another left behind.
 */
export function tryCode(
  root: string,
  course: Course,
  code: ReadonlyMap<string, string>,
  seed: number,
): Promise<readonly Result[]> {
  return withSandbox(root, async (sandbox) => {
    rmSync(join(sandbox.root, 'src'), { recursive: true, force: true });
    for (const [path, text] of code) sandbox.write(path, text);
    const plan = { all: true, exercisesOnly: true };
    return (await runCourse(sandbox.runner({ seed }), course, plan)).exercises;
  });
}

/** Works on a few items at a time, one for each core, and returns the results in order. */
export async function inLanes<Item, Value>(
  items: readonly Item[],
  work: (item: Item) => Promise<Value>,
): Promise<Value[]> {
  const values: Value[] = [];
  const queue = items.entries();
  const lane = async (): Promise<void> => {
    for (const [index, item] of queue) values[index] = await work(item);
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), MOST_LANES) }, lane));
  return values;
}
