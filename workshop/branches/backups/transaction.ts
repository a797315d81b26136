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
import { Backup, currentWork, saveBackup, withExact, Work } from './backups';
import { Git } from '../git/git';
import { clearHalfDone, explainHalfDone, markHalfDone } from './half-done';
import { Edits, Entry } from '../update/three-way';
import { editedTree, editIndex, editsBetween, withIndexOf } from '../git/trees';
import { refuseIfUnfinished } from '../git/unfinished';

/** Says what the work should become. It may write git objects, and nothing else. */
export type Plan = (now: Work) => Partial<Work>;

type Trees = Omit<Work, 'head'>;

/** The plan sees the `exact` files byte for byte, even if git ignores them. */
export function transact(git: Git, command: string, plan: Plan, exact: string[] = []): Backup {
  refuseIfUnfinished(git, command);
  try {
    const backup = allOrNothing(command, (onFailure) => {
      const now = withExact(git, currentWork(git), exact);
      const next = { ...now, ...plan(now) };
      const backup = backUp(git, command, now, next);
      onFailure(() => git.ask(['update-ref', '-d', backup.ref]));
      onFailure(markHalfDone(git.root, backup.number, command));
      moveFiles(git, now, next, onFailure);
      if (next.head !== now.head)
        git.run(['update-ref', '-m', `grid-kata ${command}`, 'HEAD', next.head, now.head]);
      return backup;
    });
    clearHalfDone(git.root);
    removeDrafts(git.root);
    git.ask(['update-index', '-q', '--refresh', '--force-write-index']);
    return backup;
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
  const entryOf = (input?: string): Entry | undefined =>
    input === undefined
      ? undefined
      : { mode: '100644', blob: git.run(['hash-object', '-w', '--stdin'], { input }) };
  const edits = (): Edits => new Map([...texts].map(([path, text]) => [path, entryOf(text)]));
  const plan: Plan = ({ files }) => ({ files: editedTree(git, files, edits()) });
  return transact(git, command, plan, [...texts.keys()]);
}

/** Takes the folder and the index from one pair of trees to another. */
export function moveFiles(git: Git, from: Trees, to: Trees, onFailure: OnFailure): void {
  const edits = editsBetween(git, from.files, to.files);
  const input = [...edits].flatMap(([path, entry]) => (entry ? `${path}\0` : [])).join('');
  swapIn(git.root, [...edits.keys()], onFailure, (folder) =>
    withIndexOf(git, to.files, (env) =>
      git.run(['checkout-index', '--prefix', `${folder}/`, '-z', '--stdin'], { env, input }),
    ),
  );
  if (from.index === to.index) return;
  editIndex(git, editsBetween(git, from.index, to.index));
  onFailure(() => editIndex(git, editsBetween(git, to.index, from.index)));
}

function backUp(git: Git, before: string, now: Work, next: Work): Backup {
  const paths = [...editsBetween(git, now.files, next.files).keys()];
  const label = {
    before,
    branch: git.branch() ?? 'HEAD',
    ...(now.head === next.head && { paths }),
  };
  return saveBackup(git, label, withExact(git, now, paths), next);
}
