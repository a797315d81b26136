// Takes back what a command changed, and keeps what came after it.

import { commitTree } from '../git/commits';
import { Git } from '../git/git';
import { BACK_TO, ownCommits, toolCommits } from '../git/history';
import { changedPaths, editedTree, Edits, editsBetween, entriesAt, Entry } from '../git/trees';
import { joinBlobs } from '../update/merge-text';
import { Backup, backupsIn, currentWork, Work, workIn } from './backups';
import { transact } from './transaction';

/** What cannot be kept. */
export interface Cost {
  /** The files that lose later changes. */
  readonly files: readonly string[];
  /** The number of the participant's commits that leave the branch. */
  readonly commits: number;
}

export interface Undone {
  /** Newest first. */
  readonly commands: readonly Backup[];
  readonly cost: Cost;
  /** Of what was there before this. */
  readonly backup: Backup;
}

/** `approve` may throw, and then nothing has changed. */
export function takeBack(git: Git, target: Backup, approve?: (cost: Cost) => void): Undone {
  const commands = withLaterMoves(git, target);
  const paths = commands.flatMap((backup) => pathsOf(git, backup));
  const from = currentWork(git, paths);
  const lost = new Set<string>();
  const to = commands.reduce((work, backup) => reversed(git, backup, work, lost), from);
  const cost = { files: [...lost], commits: ownCommits(git, [`${to.head}..${from.head}`]).length };
  approve?.(cost);
  const { backup } = transact(git, `undo ${target.number}`, () => ({ from, to }));
  return { commands, cost, backup };
}

/** Commands that moved the branch stand on one another, so they are taken back newest first. */
function withLaterMoves(git: Git, target: Backup): Backup[] {
  if (target.paths) return [target];
  const moves = backupsIn(git).filter(({ branch, paths }) => branch === target.branch && !paths);
  return moves.filter(({ number }) => number >= target.number).reverse();
}

function pathsOf(git: Git, { ref, paths, parents: [, , result] }: Backup): readonly string[] {
  return paths ?? (result ? changedPaths(git, ref, result) : []);
}

/** Adds to `lost` the files that lose later changes. */
function reversed(git: Git, backup: Backup, work: Work, lost: Set<string>): Work {
  const before = workIn(git, backup.ref);
  const known = resultOf(git, backup, before, work);
  const after = known ?? everythingSince(git, backup, before, work);
  const { tree, collisions } = carry(git, after.files, before.files, work.files);
  const files = editedTree(git, tree, collisions);
  for (const path of known ? collisions.keys() : changedPaths(git, work.files, files))
    lost.add(path);
  const head = headBack(git, backup, before, after, work.head);
  return { head, index: carry(git, after.index, before.index, work.index).tree, files };
}

/** After later commits or a push, the branch goes on, by a commit that reverses the command's. */
function headBack(git: Git, backup: Backup, before: Work, after: Work, head: string): string {
  if (head === before.head || before.head === after.head) return head;
  if (head === after.head && !wouldUnpush(git, before.head, head)) return before.head;
  const { tree } = carry(git, after.head, before.head, head);
  const parents = git.isAncestor(before.head, head) ? [head] : [head, before.head];
  const message = `Take back "${backup.before}"\n\n${BACK_TO}: ${before.head}`;
  return commitTree(git, tree, parents, message);
}

/** What the command made of the work. Version 0.1.0 kept no record, but an update's commit tells. */
function resultOf(git: Git, backup: Backup, before: Work, now: Work): Work | undefined {
  const [, , result] = backup.parents;
  if (result) return workIn(git, result);
  const head = toolCommits(git, now.head).find(({ parents }) => parents[0] === before.head)?.hash;
  if (!head || !backup.before.startsWith('update')) return undefined;
  const updated = (tree: string): string => carry(git, before.head, head, tree).tree;
  return { head, index: updated(before.index), files: updated(before.files) };
}

/** Takes every difference for the command's doing, except the files that git does not track. */
function everythingSince(git: Git, { paths }: Backup, before: Work, now: Work): Work {
  const [had, has, tracked] = [before.files, now.files, now.index].map((tree) =>
    entriesAt(git, tree),
  );
  const edits = [...editsBetween(had, has)].filter(([path]) =>
    paths ? paths.includes(path) : had.has(path) || tracked.has(path),
  );
  return { ...(paths ? before : now), files: editedTree(git, before.files, new Map(edits)) };
}

/** Makes in a tree the change that leads from one other tree to another, except where it collides. */
function carry(
  git: Git,
  from: string,
  to: string,
  tree: string,
): { tree: string; collisions: Edits } {
  const [old, wanted, mine] = [from, to, tree].map((name) => entriesAt(git, name));
  const merged = new Map<string, Entry | undefined>();
  const collisions = new Map<string, Entry | undefined>();
  for (const [path, entry] of editsBetween(old, wanted)) {
    const [ours, base] = [mine.get(path), old.get(path)];
    if (ours?.blob === base?.blob || ours?.blob === entry?.blob) merged.set(path, entry);
    else {
      const joined =
        ours && base && entry && joinBlobs(git, path, [ours.blob, base.blob, entry.blob]);
      if (ours && joined?.isClean) merged.set(path, { ...ours, blob: joined.blob });
      else collisions.set(path, entry);
    }
  }
  return { tree: editedTree(git, tree, merged), collisions };
}

function wouldUnpush(git: Git, next: string, now: string): boolean {
  const unpushed = git.run(['rev-list', `${next}..${now}`, '--not', '--remotes', '--']);
  return !git.isAncestor(now, next) && !unpushed.includes(now);
}
