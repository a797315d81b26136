// The one way in which a command changes a participant's work. It takes a backup, and then either
// finishes or leaves everything as it was.

import {
  allOrNothing,
  HalfDone,
  OnFailure,
  removeDrafts,
  swapIn,
} from '../../shared/all-or-nothing';
import { Refusal } from '../../shared/refusal';
import { Git } from '../git/git';
import {
  editedTree,
  editIndex,
  editsBetween,
  entriesAt,
  Entry,
  withIndexOf,
  writeBlob,
} from '../git/trees';
import { refuseIfUnfinished } from '../git/unfinished';
import { Backup, currentWork, saveBackup, Work } from './backups';
import { clearHalfDone, explainHalfDone, markHalfDone } from './half-done';

type Trees = Omit<Work, 'head'>;

/** The `plan` says what the work is and should become. It may write git objects, and nothing else. */
export function transact<Plan extends { from: Work; to: Work }>(
  git: Git,
  command: string,
  plan: () => Plan,
): Plan & { backup: Backup } {
  refuseIfUnfinished(git, command);
  try {
    const done = allOrNothing(command, (onFailure) => {
      const planned = plan();
      const { from, to } = planned;
      const backup = saveBackup(git, command, from, to);
      onFailure(() => git.ask(['update-ref', '-d', backup.ref]));
      onFailure(markHalfDone(git.root, backup.number, command));
      moveFiles(git, from, to, onFailure);
      if (to.head !== from.head)
        git.run(['update-ref', '-m', `grid-kata ${command}`, 'HEAD', to.head, from.head]);
      return { ...planned, backup };
    });
    clearHalfDone(git.root);
    removeDrafts(git.root);
    git.ask(['update-index', '-q', '--refresh', '--force-write-index']);
    return done;
  } catch (error) {
    throw error instanceof HalfDone ? new Refusal(explainHalfDone(git.root, error.reason)) : error;
  }
}

/** Writes files, or with undefined deletes them. The index and the commits stay as they are. */
export function overwrite(
  git: Git,
  command: string,
  texts: ReadonlyMap<string, string | undefined>,
): Backup {
  const entryOf = (text?: string): Entry | undefined =>
    text === undefined ? undefined : { mode: '100644', blob: writeBlob(git, text) };
  return transact(git, command, () => {
    const from = currentWork(git, [...texts.keys()]);
    const edits = new Map([...texts].map(([path, text]) => [path, entryOf(text)]));
    return { from, to: { ...from, files: editedTree(git, from.files, edits) } };
  }).backup;
}

/** Takes the folder and the index from one pair of trees to another. */
export function moveFiles(git: Git, from: Trees, to: Trees, onFailure: OnFailure): void {
  const edits = editsBetween(entriesAt(git, from.files), entriesAt(git, to.files));
  const input = [...edits].flatMap(([path, entry]) => (entry ? `${path}\0` : [])).join('');
  swapIn(git.root, [...edits.keys()], onFailure, (folder) =>
    withIndexOf(git, to.files, (env) =>
      git.run(['checkout-index', '--prefix', `${folder}/`, '-z', '--stdin'], { env, input }),
    ),
  );
  if (from.index === to.index) return;
  const [before, after] = [from, to].map(({ index }) => entriesAt(git, index));
  editIndex(git, before, after);
  onFailure(() => editIndex(git, after, before));
}
