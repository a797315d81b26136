// Runs a submission's code. The folder, the processes and Jest's cache are new each time, so that
// no run sees what another left behind.

import { join } from 'node:path';
import { Texts } from '../../branches/submission';
import { Versions } from '../../branches/versions';
import { Course } from '../../course/course';
import { OwnSpecs } from '../../course/grades';
import { allSpecs } from '../../course/specs';
import { failuresOf, Result, Spec } from '../../course/verdict';
import { remove } from '../../files';
import { runCourse } from '../../specs/run-course';
import { Sandbox, withSandbox } from '../../specs/sandbox';

const OPENS_A_SPEC = /^\s*((Example|Scenario|Scenario Outline):|(test|it)[.(]|\|)/;

/** Runs every exercise's specs against `code`, which is the whole of a `src/`. */
export function tryCode(
  root: string,
  course: Course,
  code: Texts,
  seed: number,
): Promise<readonly Result[]> {
  return withCode(root, code, async (sandbox) => {
    const plan = { all: true, exercisesOnly: true };
    return (await runCourse(sandbox.runner({ seed }), course, plan)).exercises;
  });
}

/**
 * Runs the specs that a participant wrote, with their own steps, against their own code. In a file
 * of the course's, a spec is theirs if no version of that file has its line. Undefined if none is.
 */
export async function tryOwnSpecs(
  root: string,
  files: Texts,
  versions: Versions,
  seed: number,
): Promise<OwnSpecs | undefined> {
  const isGiven = (path: string, text: string): boolean =>
    versions(path).some((version) => version.includes(text));
  const linesOf = (path: string): string[] => files.get(path)?.split('\n') ?? [];
  const theirs = [...files].filter(
    ([path, text]) => path.startsWith('src/') || !versions(path).includes(text),
  );
  const paths = theirs
    .map(([path]) => path)
    .filter((path) =>
      linesOf(path).some((line) => OPENS_A_SPEC.test(line) && !isGiven(path, line)),
    );
  const { features, tests } = allSpecs(paths);
  const sheets = paths.filter((path) => /^hunts\/.*\.feature$/.test(path));
  const specs = { features: [...features, ...sheets], tests };
  if (specs.features.length + tests.length === 0) return undefined;

  const result = await withCode(root, new Map(theirs), (sandbox) =>
    sandbox.runner({ seed, thorough: true }).specs('own', specs),
  );
  const isTheirs = ({ at: { file, line } }: Spec): boolean =>
    !line || !files.has(file) || !isGiven(file, linesOf(file)[line - 1] ?? '');
  const failures = failuresOf(result).filter((spec) => spec.isOutsideSpecs || isTheirs(spec));
  return {
    files: [...specs.features, ...tests],
    failing: [...failures, ...(result.tests.hollow ?? []).filter(isTheirs)].map(
      ({ title }) => title,
    ),
  };
}

function withCode<T>(
  root: string,
  files: Texts,
  work: (sandbox: Sandbox) => Promise<T>,
): Promise<T> {
  return withSandbox(root, (sandbox) => {
    remove(join(sandbox.root, 'src'));
    for (const [path, text] of files) sandbox.write(path, text);
    return work(sandbox);
  });
}
