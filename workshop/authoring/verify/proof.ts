// What the proofs share.

import { Failure } from '../../course/verdict';
import { Workbench } from './workbench';

export type Faults = AsyncGenerator<string>;

/** One line of `verify`'s report. */
export interface Proof {
  readonly name: string;
  /** A page that the course can do without, and that has to be written before it can be proven. */
  readonly leftToWrite?: string;
  faults(bench: Workbench): AsyncIterable<string> | Iterable<string>;
}

export function describe({ title, at, problem }: Failure): string {
  return `"${title}" (${at.file}:${at.line ?? 1})\n${problem.message}`;
}
