// Moves a participant's branch to a newer course. The change from their old derived tree to the
// new one is merged into the last commit, the index and the work tree one by one, so that what was
// committed, staged or neither stays so.

import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Course, Exercise } from '../course/course';
import { STATE_FILE } from '../course/state';
import { Refusal } from '../refusal';
import { Backup, takeBackup } from './backups';
import { deriveRoute } from './derive';
import { baseOf, Edition, editionAt } from './edition';
import { Git } from './git';
import { routeAt } from './route';
import { rejoinHistory } from './shallow';
import { changedPaths, CourseChange, Edits, Files, Merge, mergeInto } from './three-way';
import { editedTree, editIndex, entriesAt, mergeBlobs, moveWorkTree } from './trees';

export interface Update {
  readonly backup: Backup;
  /** The derived commit that the work now stands on. */
  readonly base: string;
  readonly added: readonly Exercise[];
  /** The files that were written or deleted. */
  readonly changed: readonly string[];
  /** The files that the course changed and that stay as the participant has them. */
  readonly kept: readonly string[];
}

/** Undefined if the branch has this edition already, or a later one. */
export async function updateTo(git: Git, edition: Edition): Promise<Update | undefined> {
  const old = editionAt(git, 'HEAD');
  const isBehind = git.ask(['merge-base', '--is-ancestor', edition.commit, old.commit]);
  if (old.commit === edition.commit || isBehind !== undefined) return undefined;

  const route = routeAt(git, 'HEAD', old.course);
  const added = edition.course.exercises.filter((exercise) => !has(old.course, exercise));
  const theirs = edition.course.exercises.filter((exercise) => has({ exercises: route }, exercise));
  const base = await deriveRoute(git, edition, [...theirs, ...added]);
  const after = entriesAt(git, base);
  const change: CourseChange = {
    before: await filesGiven(git, old, route, after),
    after,
    sources: new Set([old, edition].flatMap(({ course }) => sourcesOf(course))),
    mergeText: (...blobs) => mergeBlobs(git, blobs),
  };
  const backup = takeBackup(git, 'update');
  const { edits, kept } = apply(git, change, backup, base);
  rejoinHistory(git);
  return { backup, base, added, changed: [...edits.keys()], kept };
}

/** The files as the participant was given them. */
async function filesGiven(
  git: Git,
  old: Edition,
  route: readonly Exercise[],
  after: Files,
): Promise<Files> {
  const base = baseOf(git, 'HEAD');
  const atBase = base === undefined ? undefined : entriesAt(git, base);
  if (old.parent) {
    // The base of a folder from a ZIP may hold early work, so the course itself is the better witness.
    // Only the base knows the starters as an older version of the tool derived them.
    const sources = sourcesOf(old.course);
    const starters = [...(atBase ?? [])].filter(([path]) => sources.includes(path));
    return new Map([...entriesAt(git, await deriveRoute(git, old, route)), ...starters]);
  }
  // With no such witness, a file that the new course lacks may be the participant's: it stays.
  if (atBase) return new Map([...atBase].filter(([path]) => after.has(path)));
  throw new Refusal(
    'This clone lacks the course that your work began from. Run "git fetch --unshallow", then try again.',
  );
}

function apply(git: Git, change: CourseChange, { ref }: Backup, base: string): Merge {
  const [work, head, index] = [ref, `${ref}^1`, `${ref}^2`].map((tree) => entriesAt(git, tree));
  const unseen = changedPaths(change).filter((path) => isUnseen(git, work, path));
  // What git ignores is not in the backup. If it became tracked, `undo` would delete it.
  const safe = (files: Files): Files =>
    new Map([...files].filter(([path]) => !unseen.includes(path)));
  const safeChange = { ...change, before: safe(change.before), after: safe(change.after) };
  const merged = (files: Files): Merge => {
    const { edits, kept } = mergeInto(files, safeChange);
    const state: Edits = new Map([[STATE_FILE, change.after.get(STATE_FILE)]]);
    return {
      edits: new Map([...edits, ...state]),
      kept: [...kept, ...unseen].filter((path) => path !== STATE_FILE).sort(),
    };
  };
  const [inWork, inHead, inIndex] = [work, head, index].map(merged);
  const tree = editedTree(git, `${ref}^1`, inHead.edits);
  const parents = ['-p', `${ref}^1`, '-p', base];
  const commit = git.run(['commit-tree', '--no-gpg-sign', ...parents, tree], {
    input: 'Update the course\n',
  });
  moveWorkTree(git, ref, editedTree(git, ref, inWork.edits));
  editIndex(git, inIndex.edits);
  git.run(['update-ref', '-m', 'grid-kata update', 'HEAD', commit, `${ref}^1`]);
  git.ask(['update-index', '-q', '--refresh']);
  return inWork;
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

/** By its file, so that an exercise is still the same one after the course is renumbered. */
function has({ exercises }: Pick<Course, 'exercises'>, { source }: Exercise): boolean {
  return exercises.some((exercise) => exercise.source === source);
}

function sourcesOf({ exercises }: Course): string[] {
  return exercises.map(({ source }) => source);
}
