// What an update could not merge is listed in its commit's message, each file with the version that
// it still stands on. So the list follows the branch to other clones, and `undo` takes it back.

import { STATE_FILE } from '../course/state';
import { Backup, backupsIn, takeBackup } from './backups';
import { treeOf } from './commits';
import { baseOf, editionAt, stateAt } from './edition';
import { Git, TOOL } from './git';
import { mergeBlobs } from './merge-text';
import { Edits, Entry, mergeInto } from './three-way';
import { entriesAt } from './trees';

export interface PastUpdate {
  /** The commit that it merged in. */
  readonly base: string;
  readonly unmerged: Edits;
}

const LABEL = 'Unmerged: ';

export function updateMessage(git: Git, unmerged: Edits): string {
  return `${subjectOn(git)}\n\n${LABEL}${JSON.stringify([...unmerged])}\n`;
}

export function lastUpdate(git: Git): PastUpdate | undefined {
  const filters = [`--committer=${TOOL.email}`, `--grep=^${subjectOn(git)}$`, '--merges'];
  const commit = git.run(['rev-list', '-1', '--topo-order', ...filters, 'HEAD', '--']);
  const [mine, base] = commit ? [1, 2].map((parent) => git.commitOf(`${commit}^${parent}`)) : [];
  if (!mine || !base) return undefined;
  const list = git.run(['cat-file', 'commit', commit]).split(`\n${LABEL}`).at(1);
  if (list === undefined) return { base, unmerged: replay(git, mine, base) };
  const entries: [string, Entry | null][] = JSON.parse(list);
  // The version that a folder from a ZIP stood on is in no commit, so another clone lacks it.
  const isHere = ({ blob }: Entry): boolean => git.ask(['cat-file', '-e', blob]) !== undefined;
  return {
    base,
    unmerged: new Map(entries.map(([path, at]) => [path, at && isHere(at) ? at : undefined])),
  };
}

/** Records that the unmerged files are as their owner wants them. No file changes. */
export function keepMine(git: Git, { base }: PastUpdate): Backup {
  const backup = takeBackup(git, 'update --keep-mine');
  const commit = git.run(
    ['commit-tree', '--no-gpg-sign', '-p', 'HEAD', '-p', base, treeOf(git, 'HEAD')],
    { input: updateMessage(git, new Map()) },
  );
  git.run(['update-ref', '-m', 'grid-kata update', 'HEAD', commit, `${backup.ref}^1`]);
  return backup;
}

/** A participant's history holds their class's, so the two kinds of update need different names. */
function subjectOn(git: Git): string {
  return stateAt(git, 'HEAD') ? 'Update the course' : 'Take in a release';
}

/** Version 0.1.0 kept no list, so its merge is made again to see what that left out. */
function replay(git: Git, mine: string, base: string): Edits {
  const old = baseOf(git, mine);
  if (!old) return new Map();
  const backup = backupsIn(git).findLast(
    ({ before, ref }) => before === 'update' && git.commitOf(`${ref}^1`) === mine,
  );
  const before = entriesAt(git, old);
  const sources = new Set(editionAt(git, base).course.exercises.map(({ source }) => source));
  const { kept } = mergeInto(entriesAt(git, backup?.ref ?? mine), {
    before,
    after: entriesAt(git, base),
    sources,
    mergeText: (mine, before, after) => mergeBlobs(git, [mine, before, after]),
  });
  const unmerged = kept.filter((path) => !sources.has(path) && path !== STATE_FILE);
  return new Map(unmerged.map((path) => [path, before.get(path)]));
}
