// Judges a change request: the participant's examples, the old specs, then the customer's examples.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ChangeRequest, customerFiles, figuresPath, tracksOf } from '../../course/change-request';
import { Failure, failuresOf } from '../../course/verdict';
import { Snapshot } from '../../specs/snapshot';
import { Workspace } from '../workspace';

/** `own`, `old` and `customer` say whose spec fails. */
export type HandIn =
  | { readonly kind: 'no-examples' }
  | { readonly kind: 'own' | 'old'; readonly failure: Failure }
  | {
      readonly kind: 'customer';
      readonly failure: Failure;
      readonly passed: number;
      readonly total: number;
    }
  | { readonly kind: 'accepted'; readonly own: number; readonly total: number };

export function isStarted(root: string, { feature }: ChangeRequest): boolean {
  return existsSync(join(root, feature));
}

export async function handIn(
  { root, course, runner, trials }: Workspace,
  request: ChangeRequest,
): Promise<HandIn> {
  const snapshot = new Snapshot(root);
  const own = await runner.specs(
    request.name,
    { features: [request.feature], tests: [] },
    snapshot,
  );
  const [failure] = failuresOf(own);
  if (failure) return { kind: 'own', failure };
  if (own.scenarios.passed === 0) return { kind: 'no-examples' };

  const tracks = tracksOf(root, request);
  for (const exercise of course.exercises.filter(({ track }) => tracks.includes(track))) {
    const result = await runner.exercise(exercise, snapshot);
    if (result.status === 'failed') return { kind: 'old', failure: failuresOf(result)[0] };
    // The rest of the track is not begun, and a request need not wait for it.
    if (result.status === 'todo') break;
  }

  const files = Object.fromEntries(customerFiles(root, request));
  const features = Object.keys(files).filter((path) => path.endsWith('.feature'));
  const { scenarios } = await trials.trial({ base: 'mine', files, specs: { features } });
  const { failures, passed, total } = scenarios;
  if (failures.length === 0) return { kind: 'accepted', own: own.scenarios.passed, total };
  const [{ at, ...first }] = failures;
  const file = at.file === figuresPath(request) ? request.brief : at.file;
  return { kind: 'customer', failure: { ...first, at: { ...at, file } }, passed, total };
}
