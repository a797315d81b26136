// Judges a change request: the participant's examples, the old specs, then the customer's examples.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ChangeRequest, customerFiles, figuresPath, tracksOf } from '../../course/change-request';
import { Course } from '../../course/course';
import { HandIn } from '../../course/craft-result';
import { failuresOf, Run } from '../../course/verdict';
import { withSandbox } from '../../specs/sandbox';
import { Snapshot } from '../../specs/snapshot';
import { RunCache, SpecRunner } from '../../specs/spec-runner';

export function isStarted(root: string, { feature }: ChangeRequest): boolean {
  return existsSync(join(root, feature));
}

export async function handIn(
  runner: SpecRunner,
  cache: RunCache,
  course: Course,
  request: ChangeRequest,
): Promise<HandIn> {
  const { root } = runner;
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

  const { failures, passed, total } = await customersRun(root, cache, request, snapshot);
  if (failures.length === 0) return { kind: 'accepted', own: own.scenarios.passed, total };
  const [{ at, ...first }] = failures;
  const file = at.file === figuresPath(request) ? request.brief : at.file;
  return { kind: 'customer', failure: { ...first, at: { ...at, file } }, passed, total };
}

async function customersRun(
  root: string,
  cache: RunCache,
  request: ChangeRequest,
  snapshot: Snapshot,
): Promise<Run> {
  const files = customerFiles(root, request);
  const task = `hand in ${request.name} ${snapshot.hashOf()} ${new Snapshot(root, [request.brief, ...files.keys()]).hashOf()}`;
  const remembered = cache.recall<Run>(task, snapshot);
  if (remembered) return remembered;
  const { scenarios } = await withSandbox(root, (sandbox) => {
    for (const [path, text] of files) sandbox.write(path, text);
    const features = [...files.keys()].filter((path) => path.endsWith('.feature'));
    return sandbox.runner().specs(request.name, { features, tests: [] });
  });
  const isUnchanged = new Snapshot(root).hashOf() === snapshot.hashOf();
  if (isUnchanged && scenarios.failures.length === 0) cache.remember(task, snapshot, [], scenarios);
  return scenarios;
}
