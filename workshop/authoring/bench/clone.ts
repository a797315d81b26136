import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Exercise } from '../../course/course';
import { realPath, ROOT } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { temporaryFolder } from '../../shared/temporary';
import { runNode } from './programs';

/** A scratch clone of the last commit: on a participant's branch at `exercise`, or else finished. */
export function cloneAt(exercise: Exercise | undefined, folder: string): string {
  const root = cloneOf(ROOT, folder);
  if (!exercise) return root;
  const start = runNode([join('workshop', 'bin.js'), 'start', exercise.id], { cwd: root });
  if (start.status !== 0) throw new Refusal(`${exercise.id} could not be started. ${start.stderr}`);
  return root;
}

export function cloneOf(repository: string, folder: string): string {
  const root = temporaryFolder(join(folder, 'clone-'));
  const clone = spawnSync('git', ['clone', '--quiet', repository, root], { encoding: 'utf8' });
  if (clone.status !== 0) throw new Refusal(`This part needs a git clone. ${clone.stderr ?? ''}`);
  symlinkSync(realPath(join(ROOT, 'node_modules')), join(root, 'node_modules'), 'junction');
  return root;
}

/** The first exercise of each track, and the one that completes it. */
export function landmarks(exercises: readonly Exercise[]): Exercise[] {
  return exercises.filter(
    ({ acceptance, track }, n) => acceptance || track !== exercises[n - 1]?.track,
  );
}
