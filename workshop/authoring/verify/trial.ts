// What the proofs share.

import { join } from 'node:path';
import { Failure } from '../../course/verdict';
import { readIfThere, remove } from '../../files';
import { Workbench } from './workbench';

export type Faults = AsyncGenerator<string>;

/** One line of `verify`'s report. */
export interface Proof {
  readonly name: string;
  /** A page that the course can do without, and that has to be written before it can be proven. */
  readonly leftToWrite?: string;
  faults(bench: Workbench): AsyncIterable<string> | Iterable<string>;
}

/** Runs a proof on the solved course, and then takes back whatever it wrote: the bench is shared. */
export async function* onSolvedCourse(
  bench: Workbench,
  proof: (write: (path: string, text: string) => void) => Faults,
): Faults {
  const { sandbox } = bench;
  const before = new Map<string, string | undefined>();
  await bench.arrange(() => true);
  try {
    yield* proof((path, text) => {
      if (!before.has(path)) before.set(path, readIfThere(join(sandbox.root, path)));
      sandbox.write(path, text);
    });
  } finally {
    for (const [path, text] of before) {
      if (text === undefined) remove(join(sandbox.root, path));
      else sandbox.write(path, text);
    }
  }
}

export function describe({ title, at, problem }: Failure): string {
  return `"${title}" (${at.file}:${at.line ?? 1})\n${problem.message}`;
}
