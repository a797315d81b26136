// Works out what one tree of a participant's becomes under a newer course: merged, with whatever of
// theirs was displaced in files of their own, and migrated.

import { migrate } from '../migration/migrate';
import { WORDINGS_FILE } from '../migration/wordings';
import { firstFree, Texts } from '../migration/work';
import { textsOf } from '../git/commits';
import { Git } from '../git/git';
import { joinBlobs, writeBlob } from './merge-text';
import { CourseChange, edited, Entry, Files, isPlain, mergeInto } from './three-way';

export interface Intake extends Omit<CourseChange, 'join'> {
  /** The whole of the course that the work is to stand on, and of those before it, newest first. */
  readonly course: Files;
  readonly past: readonly Files[];
  /** What to do to a tree first. */
  readonly prepare?: (files: Files) => Files;
}

export interface Settlement {
  readonly files: Files;
  /** The exercises' files that the course changed, and that stay as they are. */
  readonly kept: readonly string[];
  /** The files in which the course's version won, each with where their part of it went. */
  readonly displaced: readonly { path: string; runs?: string; copy?: string }[];
  /** Their files in which wordings or imports were changed. */
  readonly reworded: readonly string[];
  readonly inherited: readonly string[];
}

export function settle(
  git: Git,
  tree: Files,
  intake: Intake,
  isTaken: (path: string) => boolean,
): Settlement {
  const mine = intake.prepare?.(tree) ?? tree;
  const merge = mergeInto(mine, { ...intake, join: (path, blobs) => joinBlobs(git, path, blobs) });
  const merged = edited(mine, merge.edits);
  const [files, theirs, course, ...past] = textsIn(git, [
    merged,
    merge.displaced,
    intake.course,
    ...intake.past,
  ]);
  const { written, moved, rescued, inherited } = migrate(files, theirs, { course, past, isTaken });
  const edits = new Map<string, Entry>();
  for (const [path, text] of written)
    edits.set(path, { mode: merged.get(path)?.mode ?? '100644', blob: writeBlob(git, text) });
  const displaced = [...merge.displaced].map(([path, entry]) => {
    const copy = rescued.includes(path)
      ? undefined
      : firstFree((n) => `${path}.yours${n}`, isTaken);
    if (copy) edits.set(copy, entry);
    return { path, runs: moved.get(path), copy };
  });
  const reworded = [...written.keys()].filter((path) => merged.has(path));
  return { files: edited(merged, edits), kept: merge.kept, displaced, reworded, inherited };
}

/** The scripts, features and wordings of each tree. A blob that several have is read once. */
function textsIn(git: Git, trees: readonly Files[]): Texts[] {
  const isWanted = ([path, entry]: [string, Entry]): boolean =>
    isPlain(entry) && (/\.(ts|feature)$/.test(path) || path === WORDINGS_FILE);
  const wanted = trees.map((files) => [...files].filter(isWanted));
  const blobs = [...new Set(wanted.flat().map(([, { blob }]) => blob))];
  const texts = new Map(textsOf(git, blobs).map((text, n) => [blobs[n], text]));
  return wanted.map(
    (files) => new Map(files.map(([path, { blob }]) => [path, texts.get(blob) ?? ''])),
  );
}
