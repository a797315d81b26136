// A backup is a commit shaped like a stash: its tree is the work tree, untracked files included,
// and its parents are HEAD and the index. Its message ends in one line of JSON, a `Label`.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { remove, writeWhole } from '../files';
import { Git } from './git';
import { withIndexOf } from './trees';
import { refuseIfUnfinished } from './unfinished';

const BACKUPS = 'refs/kata/backups/';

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

export function takeBackup(git: Git, before: string, paths?: readonly string[]): Backup {
  refuseIfUnfinished(git);
  const label: Label = { before, branch: git.branch() ?? 'HEAD', paths };
  const commit = (tree: string, parents: string[], input: string): string =>
    git.run(
      ['commit-tree', '--no-gpg-sign', ...parents.flatMap((parent) => ['-p', parent]), tree],
      { input },
    );
  const staged = git.run(['write-tree']);
  const parents = ['HEAD', commit(staged, ['HEAD'], 'Back up the index\n')];
  const saved = commit(
    workTree(git, staged, paths),
    parents,
    `Back up before ${before}\n\n${JSON.stringify(label)}\n`,
  );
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

/** Writes files in the work tree, after a backup. The index and the commits stay as they are. */
export function overwrite(
  git: Git,
  before: string,
  files: ReadonlyMap<string, string | Buffer | undefined>,
): Backup {
  const backup = takeBackup(git, before, [...files.keys()]);
  for (const [path, content] of files) {
    if (content === undefined) remove(join(git.root, path));
    else writeWhole(join(git.root, path), content);
  }
  return backup;
}

/** Takes back what the command after `backup` changed, and returns the backup that this takes first. */
export function restore(git: Git, { ref, number, paths }: Backup): Backup {
  const before = `undo ${number}`;
  if (paths) {
    const saved = (path: string): Buffer | undefined =>
      git.fileAt(ref, path) === undefined
        ? undefined
        : git.bytes(['cat-file', 'blob', `${ref}:${path}`]);
    return overwrite(git, before, new Map(paths.map((path) => [path, saved(path)])));
  }
  const backup = takeBackup(git, before);
  git.run(['read-tree', '--reset', '-u', ref]);
  git.run(['update-ref', '-m', `grid-kata ${before}`, 'HEAD', `${ref}^1`]);
  git.run(['read-tree', '--reset', `${ref}^2`]);
  git.ask(['update-index', '-q', '--refresh']);
  return backup;
}

/** The files about to be written are kept byte for byte, even if git ignores them or would convert them. */
export function workTree(git: Git, staged: string, paths: readonly string[] = []): string {
  return withIndexOf(git, staged, (env) => {
    git.run(['-c', 'core.safecrlf=false', 'add', '--all'], { env });
    const present = paths.filter((path) => existsSync(join(git.root, path)));
    const blobs = git.run(['hash-object', '-w', '--no-filters', '--', ...present]).split('\n');
    const input = present.map((path, index) => `100644 ${blobs[index]}\t${path}\0`).join('');
    git.run(['update-index', '-z', '--index-info'], { env, input });
    return git.run(['write-tree'], { env });
  });
}
