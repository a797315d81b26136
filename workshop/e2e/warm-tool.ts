// Commands on a scratch course, at the cost of a save in watch mode: the tool is loaded once, and
// Cucumber, Jest and the compiler stay up from one command to the next.

import { jest } from '@jest/globals';
import { TypeChecker } from '../specs/types/type-checker';
import { inProcess } from './in-process';
import './kept-children';
import { Scratch } from './scratch';

// Jest cannot load it, and without a terminal `start` does not watch.
jest.mock('chokidar', () => ({}), { virtual: true });

/** As `course.kata(...args)`, but with no check of types or tidiness. */
export function tool(course: Scratch, ...args: string[]) {
  return toolWith({}, course, ...args);
}

export async function toolWith(
  { types = false, input = '', env = {} },
  course: Scratch,
  ...args: string[]
) {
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
