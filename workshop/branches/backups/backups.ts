// A backup is a commit shaped like a stash: its tree is the work tree, untracked files included,
// and its parents are HEAD and the index. A third parent, of the same shape, holds what the command
// made of them. Its message ends in one line of JSON, a `Label`.

import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { commitTree } from '../git/commits';
import { Git } from '../git/git';
import { changedPaths, editedTree, withIndexOf } from '../git/trees';

const BACKUPS = 'refs/kata/backups/';

/** All that a participant has: a commit, and the trees of the index and of the folder. */
export interface Work {
  readonly head: string;
  readonly index: string;
  readonly files: string;
}

interface Label {
  /** The command that was about to run, such as `skip 03-turns`. */
  readonly before: string;
  readonly branch: string;
  /** The files that it was about to write. Without any, it was about to move the branch. */
  readonly paths?: readonly string[];
}

export interface Backup extends Label {
  readonly number: number;
  readonly ref: string;
  readonly parents: readonly string[];
  /** Such as "5 minutes ago". */
  readonly age: string;
}

/** The `exact` files are in it byte for byte, even if git ignores them or would convert them. */
export function currentWork(git: Git, exact: readonly string[] = []): Work {
  const index = git.run(['write-tree']);
  const files = withIndexOf(git, index, (env) => {
    git.run(['-c', 'core.safecrlf=false', 'add', '--all'], { env });
    return git.run(['write-tree'], { env });
  });
  const head = git.commitOf('HEAD') ?? git.run(['rev-parse', 'HEAD']);
  return { head, index, files: withExact(git, files, exact) };
}

/** The files that `command` is about to replace are read once more, as they are at this moment. */
export function saveBackup(git: Git, command: string, from: Work, to: Work): Backup {
  const paths = changedPaths(git, from.files, to.files);
  const branch = git.branch() ?? 'HEAD';
  const label: Label = { before: command, branch, ...(from.head === to.head && { paths }) };
  const parentsOf = ({ head, index }: Work): string[] => [
    head,
    commitTree(git, index, [head], 'Back up the index'),
  ];
  const parents = [
    ...parentsOf(from),
    commitTree(git, to.files, parentsOf(to), `After ${command}`),
  ];
  const message = `Back up before ${command}\n\n${JSON.stringify(label)}`;
  const saved = commitTree(git, withExact(git, from.files, paths), parents, message);
  const number = (backupsIn(git).at(-1)?.number ?? 0) + 1;
  git.run(['update-ref', BACKUPS + number, saved, '']);
  return { ...label, number, ref: BACKUPS + number, parents, age: 'just now' };
}

/** Oldest first. */
export function backupsIn(git: Git): Backup[] {
  const format = '--format=%(refname)%09%(parent)%09%(committerdate:relative)%09%(body)';
  const text = git.run(['for-each-ref', '--sort=version:refname', format, BACKUPS]);
  return text.split('\n').flatMap((line) => {
    const [, ref, number, parents, age, label] =
      /^(\S+\/(\d+))\t(.*)\t(.*)\t(\{.*\})$/.exec(line) ?? [];
    if (!label) return [];
    return { ...JSON.parse(label), ref, number: Number(number), parents: parents.split(' '), age };
  });
}

/** What a commit shaped like a stash holds. */
export function workIn(git: Git, stash: string): Work {
  const names = [`${stash}^1`, `${stash}^2^{tree}`, `${stash}^{tree}`];
  const [head, index, files] = git.run(['rev-parse', ...names]).split('\n');
  return { head, index, files };
}

function withExact(git: Git, tree: string, paths: readonly string[]): string {
  const present = paths.flatMap((path) => {
    const mode = modeOf(join(git.root, path));
    return mode ? { path, mode } : [];
  });
  if (present.length === 0) return tree;
  const input = present.map(({ path }) => `${path}\n`).join('');
  const blobs = git
    .run(['hash-object', '-w', '--no-filters', '--stdin-paths'], { input })
    .split('\n');
  const edits = new Map(present.map(({ path, mode }, n) => [path, { mode, blob: blobs[n] }]));
  return editedTree(git, tree, edits);
}

/** Undefined unless the path is a plain file. */
function modeOf(path: string): string | undefined {
  try {
    const stats = lstatSync(path);
    return !stats.isFile() ? undefined : stats.mode & 0o100 ? '100755' : '100644';
  } catch {
    return undefined;
  }
}
