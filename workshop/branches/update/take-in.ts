// Settles the last commit, the index and the folder one by one, so that what was committed, staged
// or neither stays so.

import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../shared/refusal';
import { Backup, Work } from '../backups/backups';
import { commitTree, treeOf } from '../git/commits';
import { Git } from '../git/git';
import { wordsFor } from './past-updates';
import { Intake, settle, Settlement } from './settle';
import { changedPaths, Files, foldersOf } from './three-way';
import { transact } from '../backups/transaction';
import { editedTree, entriesAt } from '../git/trees';

export interface Outcome extends Omit<Settlement, 'files'> {
  /** The files of the folder that are written or deleted. */
  readonly changed: readonly string[];
}

export interface TakenIn extends Outcome {
  readonly backup: Backup;
}

/** With a `base` it is an update, and makes a merge with that commit. Without, it only migrates. */
export function takeIn(git: Git, intake: Intake, base?: string): TakenIn {
  const command = base ? 'update' : 'migrate';
  const words = wordsFor(git);
  const outcomes: Outcome[] = [];
  const backup = transact(git, command, (now) => {
    const { trees, folder, outcome } = planFor(git, intake, now);
    refuseIfInTheWay(git, entriesAt(git, now.files), folder);
    outcomes.push(outcome);
    const parents = base ? [now.head, base] : [now.head];
    const head = commitTree(git, trees.head, parents, `${words[command]}\n\n${words.mark}`);
    return { ...trees, head };
  });
  return { ...outcomes[0], backup };
}

interface Plan {
  /** `head` is the tree of the commit to be made. */
  readonly trees: Work;
  /** What the folder is to hold. As a tree it could not show that a file and a folder clash. */
  readonly folder: Files;
  readonly outcome: Outcome;
}

function planFor(git: Git, intake: Intake, now: Work): Plan {
  const names = [now.files, now.index, treeOf(git, now.head)];
  const trees = new Map(names.map((name) => [name, entriesAt(git, name)]));
  const folder = entriesAt(git, now.files);
  const isTaken = (path: string): boolean =>
    [...trees.values()].some((files) => files.has(path)) || isInTheWay(git, folder, path);
  const plans = new Map(
    [...trees].map(([name, before]) => {
      const { files: after, ...rest } = settle(git, before, intake, isTaken);
      const changed = changedPaths({ before, after });
      const tree = editedTree(git, name, new Map(changed.map((path) => [path, after.get(path)])));
      return [name, { tree, after, outcome: { ...rest, changed } }];
    }),
  );
  const [files, index, head] = names.flatMap((name) => plans.get(name) ?? []);
  return {
    trees: { files: files.tree, index: index.tree, head: head.tree },
    folder: files.after,
    outcome: files.outcome,
  };
}

function refuseIfInTheWay(git: Git, before: Files, after: Files): void {
  const folders = new Set([...after.keys()].flatMap(foldersOf));
  const clashes = (path: string): boolean =>
    folders.has(path) || foldersOf(path).some((folder) => after.has(folder));
  const blocked = changedPaths({ before, after }).filter(
    (path) => after.has(path) && (clashes(path) || isInTheWay(git, before, path)),
  );
  if (blocked.length === 0) return;
  throw new Refusal(
    [
      'Something of yours is where the course needs to write:',
      ...blocked.map((path) => `  ${path}`),
      'Move it or rename it, then try again.',
    ].join('\n'),
  );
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
