import { join } from 'node:path';
import { Course } from '../course/course';
import { Result } from '../course/verdict';
import { remove } from '../files';
import { runCourse } from '../specs/run-course';
import { withSandbox } from '../specs/sandbox';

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
    remove(join(sandbox.root, 'src'));
    for (const [path, text] of code) sandbox.write(path, text);
    const plan = { all: true, exercisesOnly: true };
    return (await runCourse(sandbox.runner({ seed }), course, plan)).exercises;
  });
}
