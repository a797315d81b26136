// A mark that is there only while a command replaces files. If it stays, the command was killed or
// could not put them back. Its lines are the backup's number, the command, and the cause if known.

import { appendFileSync } from 'node:fs';
import { readIfThere, remove, writeWhole } from '../../shared/files';
import { kata, lines } from '../../shared/text';
import { notePath } from '../work/notes';

const MARK = 'half-done';

/** Returns what takes the mark back. */
export function markHalfDone(root: string, backup: number, command: string): () => void {
  // An `undo` that fails leaves the earlier command as half done as it was.
  if (halfDoneBackup(root)) return () => undefined;
  writeWhole(notePath(root, MARK), `${backup}\n${command}\n`);
  return () => clearHalfDone(root);
}

export function clearHalfDone(root: string): void {
  remove(notePath(root, MARK));
}

/** Adds the cause to the mark, and returns the notice. */
export function explainHalfDone(root: string, cause: string): string {
  const notice = noticeOf(`${markIn(root)}${cause}`);
  try {
    appendFileSync(notePath(root, MARK), `${cause}\n`);
  } catch {
    // The next command still names the backup.
  }
  return notice;
}

export function halfDoneBackup(root: string): number | undefined {
  return parseInt(markIn(root)) || undefined;
}

export function halfDoneNotice(root: string): string | undefined {
  return markIn(root) ? noticeOf(markIn(root)) : undefined;
}

function markIn(root: string): string {
  return readIfThere(notePath(root, MARK)) ?? '';
}

function noticeOf(mark: string): string {
  const [number, command, ...cause] = mark.split('\n');
  return lines(
    `"${command}" stopped half way, so some files may be changed and others not.`,
    lines(...cause) || 'It was interrupted.',
    `All your work is in backup ${number}. To put it back: ${kata(`undo ${number}`)}`,
  );
}
