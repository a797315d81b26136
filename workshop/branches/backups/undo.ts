// Takes back what a command changed, and keeps what came after it.

import { Backup, backupsIn, currentWork, withExact, Work, workIn } from './backups';
import { commitTree } from '../git/commits';
import { Git, TOOL } from '../git/git';
import { BACK_TO, toolCommits } from '../git/history';
import { joinBlobs } from '../update/merge-text';
import { Entry } from '../update/three-way';
import { transact } from './transaction';
import { editedTree, editsBetween, entriesAt } from '../git/trees';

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
  const reverse = (now: Work): Reversal =>
    commands.reduce<Reversal>((sofar, backup) => reversed(git, backup, sofar), {
      work: now,
      files: [],
    });
  const now = withExact(git, currentWork(git), paths);
  const { work, files } = reverse(now);
  const cost = { files: [...new Set(files)], commits: ownCommits(git, work.head, now.head) };
  approve?.(cost);
  const plan = (again: Work): Work => (again.files === now.files ? work : reverse(again).work);
  return { commands, cost, backup: transact(git, `undo ${target.number}`, plan, paths) };
}

interface Reversal {
  readonly work: Work;
  readonly files: readonly string[];
}

/** Commands that moved the branch stand on one another, so they are taken back newest first. */
function withLaterMoves(git: Git, target: Backup): Backup[] {
  if (target.paths) return [target];
  const moves = backupsIn(git).filter(({ branch, paths }) => branch === target.branch && !paths);
  return moves.filter(({ number }) => number >= target.number).reverse();
}

function pathsOf(git: Git, { ref, paths }: Backup): readonly string[] {
  if (paths) return paths;
  return git.commitOf(`${ref}^3`) ? [...editsBetween(git, ref, `${ref}^3`).keys()] : [];
}

function reversed(git: Git, backup: Backup, { work, files }: Reversal): Reversal {
  const before = workIn(git, backup.ref);
  const known = resultOf(git, backup, before, work);
  const after = known ?? everythingSince(git, backup, before, work);
  const inFiles = carry(git, after.files, before.files, work.files);
  const head = headBack(git, backup, before, after, work.head);
  const index = carry(git, after.index, before.index, work.index).tree;
  const lost = known
    ? inFiles.collisions
    : [...editsBetween(git, work.files, inFiles.forced).keys()];
  return { work: { head, index, files: inFiles.forced }, files: [...files, ...lost] };
}

/** After later commits or a push, the branch goes on, by a commit that reverses the command's. */
function headBack(git: Git, backup: Backup, before: Work, after: Work, head: string): string {
  if (head === after.head && !wouldUnpush(git, before.head, head)) return before.head;
  if (head === before.head || before.head === after.head) return head;
  const { tree } = carry(git, after.head, before.head, head);
  const parents = git.isAncestor(before.head, head) ? [head] : [head, before.head];
  const message = `Take back "${backup.before}"\n\n${BACK_TO}: ${before.head}`;
  return commitTree(git, tree, parents, message);
}

/** What the command made of the work. Version 0.1.0 kept no record, but an update's commit tells. */
function resultOf(git: Git, backup: Backup, before: Work, now: Work): Work | undefined {
  if (git.commitOf(`${backup.ref}^3`)) return workIn(git, `${backup.ref}^3`);
  const head = toolCommits(git, now.head).find(({ parents }) => parents[0] === before.head)?.hash;
  if (!head || !backup.before.startsWith('update')) return undefined;
  const updated = (tree: string): string => carry(git, before.head, head, tree).tree;
  return { head, index: updated(before.index), files: updated(before.files) };
}

/** Takes every difference for the command's doing, except the files that git does not track. */
function everythingSince(git: Git, { paths }: Backup, before: Work, now: Work): Work {
  const [had, tracked] = [before.files, now.index].map((tree) => entriesAt(git, tree));
  const edits = [...editsBetween(git, before.files, now.files)].filter(([path]) =>
    paths ? paths.includes(path) : had.has(path) || tracked.has(path),
  );
  return { ...(paths ? before : now), files: editedTree(git, before.files, new Map(edits)) };
}

interface Carried {
  /** A file that collides stays as it is in `tree`, and is the changed one in `forced`. */
  readonly tree: string;
  readonly forced: string;
  readonly collisions: readonly string[];
}

/** Makes in a tree the change that leads from one other tree to another. */
function carry(git: Git, from: string, to: string, tree: string): Carried {
  const [old, mine] = [from, tree].map((name) => entriesAt(git, name));
  const wanted = editsBetween(git, from, to);
  const merged = new Map<string, Entry | undefined>();
  for (const [path, entry] of wanted) {
    const [ours, base] = [mine.get(path), old.get(path)];
    if (ours?.blob === base?.blob || ours?.blob === entry?.blob) merged.set(path, entry);
    else if (ours && base && entry) {
      const { blob, isClean } = joinBlobs(git, path, [ours.blob, base.blob, entry.blob]);
      if (isClean) merged.set(path, { ...ours, blob });
    }
  }
  const collisions = [...wanted.keys()].filter((path) => !merged.has(path));
  const clean = editedTree(git, tree, merged);
  const rest = new Map([...wanted].filter(([path]) => !merged.has(path)));
  return { tree: clean, forced: editedTree(git, clean, rest), collisions };
}

function wouldUnpush(git: Git, next: string, now: string): boolean {
  const unpushed = git.run(['rev-list', `${next}..${now}`, '--not', '--remotes', '--']);
  return !git.isAncestor(now, next) && !unpushed.includes(now);
}

function ownCommits(git: Git, next: string, now: string): number {
  const log = git.list(['log', '-z', '--first-parent', '--format=%ce', `${next}..${now}`, '--']);
  return log.filter((committer) => committer !== TOOL.email).length;
}
