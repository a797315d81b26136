// How a child tells its parent of each scenario and test, as it begins and ends.

import { Failure, Spec } from '../course/verdict';
import { reportProgress, restartOutput } from '../guard/inside/report';
import { allowLoading, restartClock } from '../guard/inside/watchdog';

export type Fault = Pick<Failure, 'problem' | 'failedStep' | 'used'>;
export type Ending = 'passed' | 'hollow' | Fault;

/** Specs may overlap, and one that is tried again begins again with the same `id`. */
export type Progress =
  | { readonly type: 'planned' }
  | { readonly type: 'began'; readonly id: string; readonly spec: Spec }
  | { readonly type: 'ended'; readonly id: string; readonly ending: Ending };

const tell: (progress: Progress) => void = reportProgress;
const running = new Set<string>();
const failed = new Set<string>();

export function planSpec(): void {
  tell({ type: 'planned' });
}

/** Each spec has its own allowance of time and of output. */
export function beginSpec(id: string, spec: Spec): void {
  tell({ type: 'began', id, spec });
  running.add(id);
  restartOutput();
  restartClock();
}

export function endSpec(id: string, ending: Ending): void {
  tell({ type: 'ended', id, ending });
  running.delete(id);
  if (typeof ending === 'object') failed.add(id);
  else failed.delete(id);
  if (running.size === 0) allowLoading();
}

/** Reports what went wrong outside any spec, as with a file that cannot be read, as a failed spec. */
export function failOutsideSpecs(spec: Spec, fault: Fault): void {
  const id = JSON.stringify(spec);
  planSpec();
  beginSpec(id, spec);
  endSpec(id, fault);
}

/**
 * Does a run of Cucumber or Jest, which returns what it finds wrong, if anything. If no spec has
 * failed to account for that, it is reported, so that no feature of theirs can make a false green.
 */
export async function crossChecked(
  spec: Spec,
  run: () => Promise<Fault | undefined>,
): Promise<void> {
  [running, failed].forEach((ids) => ids.clear());
  const fault = await run();
  if (fault && failed.size === 0) failOutsideSpecs(spec, fault);
}
