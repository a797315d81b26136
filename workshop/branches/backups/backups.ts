// A backup is a commit shaped like a stash: its tree is the work tree, untracked files included,
// and its parents are HEAD and the index. A third parent, of the same shape, holds what the command
// made of them. Its message ends in one line of JSON, a `Label`.

import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { commitTree } from '../git/commits';
import { Git } from '../git/git';
import { editedTree, withIndexOf } from '../git/trees';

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
  /** Such as "5 minutes ago". */
  readonly age: string;
}

export function currentWork(git: Git): Work {
  const index = git.run(['write-tree']);
  const files = withIndexOf(git, index, (env) => {
    git.run(['-c', 'core.safecrlf=false', 'add', '--all'], { env });
    return git.run(['write-tree'], { env });
  });
  return { head: git.run(['rev-parse', 'HEAD']), index, files };
}

/** The work with some files byte for byte, even if git ignores them or would convert them. */
export function withExact(git: Git, work: Work, paths: readonly string[]): Work {
  const present = paths.flatMap((path) => {
    const mode = modeOf(join(git.root, path));
    return mode ? { path, mode } : [];
  });
  const input = present.map(({ path }) => `${path}\n`).join('');
  const blobs = git.run(['hash-object', '-w', '--no-filters', '--stdin-paths'], { input });
  const edits = present.map(
    ({ path, mode }, index) => [path, { mode, blob: blobs.split('\n')[index] }] as const,
  );
  return { ...work, files: editedTree(git, work.files, new Map(edits)) };
}

export function saveBackup(git: Git, label: Label, before: Work, after: Work): Backup {
  const stash = ({ head, index, files }: Work, message: string, ...more: string[]): string => {
    const staged = commitTree(git, index, [head], 'Back up the index');
    return commitTree(git, files, [head, staged, ...more], message);
  };
  const message = `Back up before ${label.before}\n\n${JSON.stringify(label)}`;
  const saved = stash(before, message, stash(after, `After ${label.before}`));
  const number = Math.max(0, ...backupsIn(git).map(({ number }) => number)) + 1;
  git.run(['update-ref', BACKUPS + number, saved, '']);
  return { ...label, number, ref: BACKUPS + number, age: 'just now' };
}

/** Oldest first. */
export function backupsIn(git: Git): Backup[] {
  const format = '--format=%(refname)%09%(committerdate:relative)%09%(body)';
  const lines = git.run(['for-each-ref', '--sort=version:refname', format, BACKUPS]).split('\n');
  return lines.flatMap((line) => {
    const [, ref, number, age, label] = /^(\S+\/(\d+))\t(.*)\t(\{.*\})$/.exec(line) ?? [];
    return label ? [{ ...JSON.parse(label), ref, number: Number(number), age }] : [];
  });
}

/** What a commit shaped like a stash holds. */
export function workIn(git: Git, stash: string): Work {
  const names = [`${stash}^1`, `${stash}^2^{tree}`, `${stash}^{tree}`];
  const [head, index, files] = git.run(['rev-parse', ...names]).split('\n');
  return { head, index, files };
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
