// Merges a change of the course into the last commit, the index and the work tree one by one, so
// that what was committed, staged or neither stays so.

import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { STATE_FILE } from '../course/state';
import { Backup, takeBackup, workTree } from './backups';
import { Git } from './git';
import { mergeBlobs } from './merge-text';
import { rejoinHistory } from './shallow';
import { changedPaths, CourseChange, Edits, Files, Merge, mergeInto } from './three-way';
import { editedTree, editIndex, entriesAt, moveWorkTree } from './trees';
import { lastUpdate, updateMessage } from './unmerged';

export interface Intake extends Pick<CourseChange, 'before' | 'sources'> {
  /** The commit that has the new files, and becomes the merge's second parent. */
  readonly base: string;
}

export interface TakenIn {
  readonly backup: Backup;
  readonly base: string;
  /** The files that were written or deleted. */
  readonly changed: readonly string[];
  /** The files that the course changed and that stay as their owner has them. */
  readonly kept: readonly string[];
}

/** Whatever earlier updates could not merge is tried again. */
export function takeIn(git: Git, intake: Intake): TakenIn {
  const { base, sources } = intake;
  const change = changeOf(git, intake);
  const backup = takeBackup(git, 'update');
  const { ref } = backup;
  const trees = [ref, `${ref}^1`, `${ref}^2`].map((tree) => entriesAt(git, tree));
  const [inWork, inHead, inIndex] = trees.map(merger(git, change, trees[0]));
  const unmerged = inWork.kept.filter((path) => !sources.has(path));
  const tree = editedTree(git, `${ref}^1`, inHead.edits);
  const commit = git.run(['commit-tree', '--no-gpg-sign', '-p', `${ref}^1`, '-p', base, tree], {
    input: updateMessage(git, new Map(unmerged.map((path) => [path, change.before.get(path)]))),
  });
  moveWorkTree(git, ref, editedTree(git, ref, inWork.edits));
  editIndex(git, inIndex.edits);
  git.run(['update-ref', '-m', 'grid-kata update', 'HEAD', commit, `${ref}^1`]);
  git.ask(['update-index', '-q', '--refresh']);
  rejoinHistory(git);
  return { backup, base, changed: [...inWork.edits.keys()], kept: inWork.kept };
}

/** With no newer course: takes in what an earlier update could not, if any of it can be by now. */
export function retryUnmerged(git: Git): TakenIn | undefined {
  const last = lastUpdate(git);
  if (!last || last.unmerged.size === 0) return undefined;
  const intake = { base: last.base, before: entriesAt(git, last.base), sources: new Set<string>() };
  const work = entriesAt(git, workTree(git, git.run(['write-tree'])));
  const { kept } = merger(git, changeOf(git, intake), work)(work);
  return kept.length < last.unmerged.size ? takeIn(git, intake) : undefined;
}

function changeOf(git: Git, { before, base, sources }: Intake): CourseChange {
  const given = new Map(before);
  for (const [path, entry] of lastUpdate(git)?.unmerged ?? []) {
    if (entry) given.set(path, entry);
    else given.delete(path);
  }
  return {
    before: given,
    after: entriesAt(git, base),
    sources,
    mergeText: (mine, before, after, path) => mergeBlobs(git, [mine, before, after], path),
  };
}

function merger(git: Git, change: CourseChange, work: Files): (files: Files) => Merge {
  const unseen = changedPaths(change).filter((path) => isUnseen(git, work, path));
  // What git ignores is not in the backup. If it became tracked, `undo` would delete it.
  const safe = (files: Files): Files =>
    new Map([...files].filter(([path]) => !unseen.includes(path)));
  const safeChange = { ...change, before: safe(change.before), after: safe(change.after) };
  const state = change.after.get(STATE_FILE);
  return (files) => {
    const { edits, kept } = mergeInto(files, safeChange);
    const isStale = files.get(STATE_FILE)?.blob !== state?.blob;
    const forced: Edits = new Map(isStale ? [[STATE_FILE, state]] : []);
    return {
      edits: new Map([...edits, ...forced]),
      kept: [...kept, ...unseen].filter((path) => path !== STATE_FILE).sort(),
    };
  };
}

/** Whether writing this path would replace something on disk that git ignores. */
function isUnseen(git: Git, work: Files, path: string): boolean {
  const parts = path.split('/');
  for (let depth = 1; depth <= parts.length; depth++) {
    const start = parts.slice(0, depth).join('/');
    const stats = lstatSync(join(git.root, start), { throwIfNoEntry: false });
    if (!stats) return false;
    if (!stats.isDirectory()) return !work.has(start);
  }
  return readdirSync(join(git.root, path)).some((name) => isUnseen(git, work, `${path}/${name}`));
}
