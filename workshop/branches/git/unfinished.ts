// What has been begun and not finished, such as a rebase that stopped at a conflict.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../shared/refusal';
import { lines, listing } from '../../shared/text';
import { Git } from './git';
import { halfDoneBackup, halfDoneNotice } from '../backups/half-done';
import { refTables } from './head';
import { gitFolder } from '../work/notes';

/** What each command leaves in git's folder. A rebase leaves the marks of the later ones too. */
const MARKS = [
  ['rebase-apply/applying', 'am'],
  ['rebase-apply', 'rebase'],
  ['rebase-merge', 'rebase'],
  ['MERGE_HEAD', 'merge'],
  ['CHERRY_PICK_HEAD', 'cherry-pick'],
  ['REVERT_HEAD', 'revert'],
  ['BISECT_LOG', 'bisect'],
] as const;
const KEPT_AS_REFS = ['CHERRY_PICK_HEAD', 'REVERT_HEAD'];

/** The git command that is under way, if any. Where refs are files, git is not started. */
export function unfinishedCommand(root: string): string | undefined {
  const folder = gitFolder(root);
  if (!folder) return undefined;
  const isThere = (mark: string): boolean =>
    KEPT_AS_REFS.includes(mark) && refTables(root) !== undefined
      ? new Git(root).commitOf(mark) !== undefined
      : existsSync(join(folder, mark));
  return MARKS.find(([mark]) => isThere(mark))?.[1];
}

/** Changes when a command stops half way or is finished. It never starts git, so it can be polled. */
export function unfinishedStamp(root: string): string {
  const folder = gitFolder(root);
  const marks = MARKS.filter(([mark]) => folder && existsSync(join(folder, mark)));
  return [...marks, halfDoneBackup(root)].join();
}

/** Names the command that is under way, and the ways out of it. */
export function unfinishedNotice(root: string): string | undefined {
  return gitsNotice(root) ?? halfDoneNotice(root);
}

function gitsNotice(root: string): string | undefined {
  const command = unfinishedCommand(root);
  if (!command) return undefined;
  if (command === 'bisect') return 'A git bisect is in progress. To end it: git bisect reset';
  return lines(
    `A git ${command} is in progress.`,
    conflictsView(new Git(root)),
    `To finish it: git ${command} --continue`,
    `To go back to where you were before it: git ${command} --abort`,
  );
}

/** `git stash pop` can leave conflicts with no command under way. `undo` mends what is half done. */
export function refuseIfUnfinished(git: Git, command = ''): void {
  const noticeOf = command.startsWith('undo') ? gitsNotice : unfinishedNotice;
  const notice = noticeOf(git.root) ?? conflictsView(git);
  if (notice) throw new Refusal(`${notice}\nNothing has been changed. Afterwards, try again.`);
}

function conflictsView(git: Git): string {
  const paths = git.list(['ls-files', '-z', '--unmerged']).map((entry) => entry.split('\t')[1]);
  const heading = 'These files have conflicts. Mend each, and then "git add" it:';
  return listing(heading, [...new Set(paths)]);
}
