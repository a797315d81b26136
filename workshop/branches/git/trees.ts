// Reads and edits trees, through an index that is not the repository's own. A commit will do for a tree.

import { join } from 'node:path';
import { inTemporaryFolder } from '../../shared/temporary';
import { Git, remembering } from './git';

export interface Entry {
  readonly mode: string;
  readonly blob: string;
}

/** A tree's files by path. */
export type Files = ReadonlyMap<string, Entry>;

/** Paths and what they become. Undefined deletes. */
export type Edits = ReadonlyMap<string, Entry | undefined>;

export const entriesAt = remembering((git, tree): Files => {
  const entries = git.run(['ls-tree', '-r', '-z', tree]).matchAll(/(\d+) \w+ (\w+)\t([^\0]+)/g);
  return new Map([...entries].map(([, mode, blob, path]) => [path, { mode, blob }]));
});

export function editsBetween(before: Files, after: Files): Edits {
  const differs = (a?: Entry, b?: Entry): boolean => a?.blob !== b?.blob || a?.mode !== b?.mode;
  const paths = [...new Set([...before.keys(), ...after.keys()])].sort();
  const changed = paths.filter((path) => differs(before.get(path), after.get(path)));
  return new Map(changed.map((path) => [path, after.get(path)]));
}

export function changedPaths(git: Git, from: string, to: string): string[] {
  return [...editsBetween(entriesAt(git, from), entriesAt(git, to)).keys()];
}

export function edited(files: Files, edits: Edits): Files {
  return new Map(
    [...new Map([...files, ...edits])].flatMap(([path, entry]) => (entry ? [[path, entry]] : [])),
  );
}

export function filtered(files: Files, wanted: (path: string, entry: Entry) => boolean): Files {
  return new Map([...files].filter(([path, entry]) => wanted(path, entry)));
}

/** If the edits change nothing, it is `tree` itself. */
export function editedTree(git: Git, tree: string, edits: Edits): string {
  const before = entriesAt(git, tree);
  const after = edited(before, edits);
  if (editsBetween(before, after).size === 0) return tree;
  return withIndexOf(git, tree, (env) => {
    editIndex(git, before, after, env);
    return git.run(['write-tree'], { env });
  });
}

/** Edits the repository's index, or the one that `env` names. */
export function editIndex(git: Git, before: Files, after: Files, env?: NodeJS.ProcessEnv): void {
  // Mode 0 removes, and wants some hash all the same.
  const input = [...editsBetween(before, after)].map(
    ([path, entry]) => `${entry?.mode ?? 0} ${(entry ?? before.get(path))?.blob}\t${path}\0`,
  );
  git.run(['update-index', '-z', '--index-info'], { env, input: input.join('') });
}

export function withIndexOf<T>(git: Git, tree: string, work: (env: NodeJS.ProcessEnv) => T): T {
  return inTemporaryFolder((folder) => {
    const env = { GIT_INDEX_FILE: join(folder, 'index') };
    git.run(['read-tree', tree], { env });
    return work(env);
  });
}

export function writeBlob(git: Git, input: string | Buffer): string {
  return git.run(['hash-object', '-w', '--stdin'], { input });
}

export function readBlobs(git: Git, blobs: readonly string[]): Buffer[] {
  const input = blobs.map((blob) => `${blob}\n`).join('');
  const output = git.bytes(['cat-file', '--batch=%(objectsize)'], { input });
  let next = 0;
  return blobs.map(() => {
    const start = output.indexOf('\n', next) + 1;
    const end = start + Number(output.toString('utf8', next, start));
    next = end + 1;
    return output.subarray(start, end);
  });
}

/** The texts of each set of files. A blob that several have is read once. */
export function textsIn(git: Git, sets: readonly Files[]): Map<string, string>[] {
  const blobs = [...new Set(sets.flatMap((files) => [...files.values()].map(({ blob }) => blob)))];
  const texts = new Map(readBlobs(git, blobs).map((bytes, n) => [blobs[n], bytes.toString()]));
  return sets.map(
    (files) => new Map([...files].map(([path, { blob }]) => [path, texts.get(blob) ?? ''])),
  );
}
