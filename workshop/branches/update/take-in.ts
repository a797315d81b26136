// Works out what a participant's files become under a newer course: merged, with whatever of theirs
// was displaced in files of their own, and migrated. The last commit, the index and the folder are
// settled one by one, so that what was committed, staged or neither stays so.

import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../shared/refusal';
import { listing } from '../../shared/text';
import { Backup, currentWork } from '../backups/backups';
import { transact } from '../backups/transaction';
import { commitTree, treeOf } from '../git/commits';
import { Git, remembering } from '../git/git';
import {
  edited,
  editedTree,
  Edits,
  editsBetween,
  entriesAt,
  Entry,
  Files,
  filtered,
  textsIn,
  writeBlob,
} from '../git/trees';
import { migrate } from '../migration/migrate';
import { WORDINGS_FILE } from '../migration/wordings';
import { firstFree } from '../migration/work';
import { joinBlobs } from './merge-text';
import { wordsFor } from './past-updates';
import { CourseChange, foldersOf, isPlain, mergeInto } from './three-way';

/** `after` is the whole of the course that the work is to stand on. */
export interface Intake extends Omit<CourseChange, 'join'> {
  /** The courses before it, newest first. */
  readonly past: readonly Files[];
  /** What to do to a tree first. */
  readonly prepare?: (files: Files) => Files;
}

interface Settlement {
  readonly edits: Edits;
  /** The exercises' files that the course changed, and that stay as they are. */
  readonly kept: readonly string[];
  /** The files in which the course's version won, each with where their part of it went. */
  readonly displaced: readonly { path: string; runs?: string; copy?: string }[];
  /** Their files in which wordings or imports were changed. */
  readonly reworded: readonly string[];
  readonly inherited: readonly string[];
}

/** What became of the folder. */
export interface TakenIn extends Settlement {
  readonly backup: Backup;
}

/** With a `base` it is an update, and makes a merge with that commit. Without, it only migrates. */
export function takeIn(git: Git, intake: Intake, base?: string): TakenIn {
  const command = base ? 'update' : 'migrate';
  const words = wordsFor(git);
  return transact(git, command, () => {
    const from = currentWork(git);
    const trees = [from.files, from.index, treeOf(git, from.head)];
    const folder = entriesAt(git, from.files);
    const isTaken = (path: string): boolean =>
      trees.some((tree) => entriesAt(git, tree).has(path)) || isInTheWay(git, folder, path);
    // Often two of the three are the same.
    const settled = remembering((git, tree) => {
      const settlement = settle(git, entriesAt(git, tree), intake, isTaken);
      return { ...settlement, tree: editedTree(git, tree, settlement.edits) };
    });
    const [files, index, committed] = trees.map((tree) => settled(git, tree));
    refuseIfInTheWay(git, folder, files.edits);
    const parents = base ? [from.head, base] : [from.head];
    const head = commitTree(git, committed.tree, parents, `${words[command]}\n\n${words.mark}`);
    return { ...files, from, to: { head, index: index.tree, files: files.tree } };
  });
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
  const sets = [merged, merge.displaced, intake.after, ...intake.past];
  const [files, theirs, course, ...past] = textsIn(git, sets.map(migratable));
  const { written, moved, rescued, inherited } = migrate(files, theirs, { course, past, isTaken });
  const added = new Map<string, Entry>();
  for (const [path, text] of written)
    added.set(path, { mode: merged.get(path)?.mode ?? '100644', blob: writeBlob(git, text) });
  const displaced = [...merge.displaced].map(([path, entry]) => {
    const copy = rescued.includes(path)
      ? undefined
      : firstFree((n) => `${path}.yours${n}`, isTaken);
    if (copy) added.set(copy, entry);
    return { path, runs: moved.get(path), copy };
  });
  const reworded = [...written.keys()].filter((path) => merged.has(path));
  const edits = editsBetween(tree, edited(merged, added));
  return { edits, kept: merge.kept, displaced, reworded, inherited };
}

/** The scripts, features and wordings. */
function migratable(files: Files): Files {
  return filtered(
    files,
    (path, entry) => isPlain(entry) && (/\.(ts|feature)$/.test(path) || path === WORDINGS_FILE),
  );
}

function refuseIfInTheWay(git: Git, before: Files, edits: Edits): void {
  const after = edited(before, edits);
  const folders = new Set([...after.keys()].flatMap(foldersOf));
  const clashes = (path: string): boolean =>
    folders.has(path) || foldersOf(path).some((folder) => after.has(folder));
  const notice = listing(
    'Something of yours is where the course needs to write:',
    [...edits.keys()].filter(
      (path) => after.has(path) && (clashes(path) || isInTheWay(git, before, path)),
    ),
    'Move it or rename it, then try again.',
  );
  if (notice) throw new Refusal(notice);
}

/** Whether writing this path would replace something on disk that git ignores. */
function isInTheWay(git: Git, seen: Files, path: string): boolean {
  for (const start of [...foldersOf(path), path]) {
    const stats = lstatSync(join(git.root, start), { throwIfNoEntry: false });
    if (!stats) return false;
    if (!stats.isDirectory()) return !seen.has(start);
  }
  return readdirSync(join(git.root, path)).some((name) => isInTheWay(git, seen, `${path}/${name}`));
}
