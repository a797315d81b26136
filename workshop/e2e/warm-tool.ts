// Commands on a scratch course, at the cost of a save in watch mode: the tool is loaded once, and
// Cucumber, Jest and the compiler stay up from one command to the next.

import { afterAll, jest } from '@jest/globals';
import { Guard } from '../guard/guard';
import { TypeChecker } from '../learn/test/type-check';
import { LINT, SCENARIOS, TESTS, TYPE_ERRORS } from '../specs/jobs';
import { inProcess } from './in-process';
import { Scratch } from './scratch';

// Jest cannot load it, and without a terminal `start` does not watch.
jest.mock('chokidar', () => ({}), { virtual: true });

const KEPT_JOBS = [SCENARIOS, TESTS, TYPE_ERRORS, LINT];
const kept = new Map<string, Guard>();
let keptRoot = '';

const { run } = Guard.prototype;
Guard.prototype.run = function (job, ...rest) {
  if (this.root !== keptRoot || !KEPT_JOBS.includes(job)) return run.call(this, job, ...rest);
  const key = JSON.stringify([job, this.options.env ?? {}]);
  if (!kept.has(key)) kept.set(key, new Guard(keptRoot, this.options));
  return run.call(kept.get(key), job, ...rest);
};

/** From now on, this course's children outlive whatever started them. The last course's end. */
export async function keepChildrenOf({ root }: Pick<Scratch, 'root'>) {
  if (root === keptRoot) return;
  await Promise.all([...kept.values()].map((guard) => guard.close()));
  kept.clear();
  keptRoot = root;
}

afterAll(() => keepChildrenOf({ root: '' }));

/** As `course.kata(...args)`, but with no check of types or tidiness. */
export function tool(course: Scratch, ...args: string[]) {
  return toolWith({}, course, ...args);
}

export async function toolWith(
  { types = false, input = '', env = {} },
  course: Scratch,
  ...args: string[]
) {
  await keepChildrenOf(course);
  const leftOut = (types ? [] : (['findings', 'lint'] as const)).map((check) =>
    jest.spyOn(TypeChecker.prototype, check).mockResolvedValue([]),
  );
  try {
    return await inProcess(args, { root: course.root, input, env });
  } finally {
    leftOut.forEach((spy) => spy.mockRestore());
  }
}

/** The status of each exercise that `test` ran, such as `['passed', 'todo']`. */
export async function statusesOf(course: Scratch): Promise<string[]> {
  const { exercises } = JSON.parse((await tool(course, 'test', '--json')).stdout);
  return exercises.map(({ status }) => status).filter((status) => status !== 'not-run');
}
