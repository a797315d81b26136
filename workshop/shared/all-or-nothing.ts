// Changes several files as one: after a failure or Ctrl-C they are all as they were.

import { existsSync, lstatSync, mkdirSync, renameSync, rmdirSync, statfsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onExit } from 'signal-exit';
import { remove, writeWhole } from './files';
import { Refusal } from './refusal';
import { messageOf } from './text';

/** Takes what reverses the step that has just been done. */
export type OnFailure = (putBack: () => void) => void;

/** The work failed, and so did putting things back. */
export class HalfDone extends Refusal {
  constructor(
    command: string,
    readonly reason: string,
  ) {
    super(
      `"${command}" stopped half way.\n${reason}\nThe files that it replaced are in ${DRAFTS}/old.`,
    );
  }
}

export const DISK_FULL = 'The disk is full. Make some room on it.';

/** Beside the files, since a rename cannot cross from one disk to another. */
const DRAFTS = '.kata-drafts';

export function allOrNothing<T>(command: string, work: (onFailure: OnFailure) => T): T {
  const steps: (() => void)[] = [];
  const putBack = (): void => steps.reverse().forEach((step) => step());
  const cancel = onExit(putBack);
  try {
    return work((step) => steps.push(step));
  } catch (error) {
    try {
      putBack();
    } catch {
      throw new HalfDone(command, causeOf(error));
    }
    throw new Refusal(`"${command}" could not finish, so nothing has changed.\n${causeOf(error)}`);
  } finally {
    cancel();
  }
}

/** Writes files by their paths from `root`, for a command that takes no backup. */
export function writeAll(root: string, command: string, files: ReadonlyMap<string, string>): void {
  allOrNothing(command, (onFailure) =>
    swapIn(root, [...files.keys()], onFailure, (folder) =>
      files.forEach((text, path) => writeWhole(join(folder, path), text)),
    ),
  );
  removeDrafts(root);
}

/**
 * Replaces `paths` with what `draft` writes into a folder; a path that it leaves out is deleted. The
 * rest is renaming, which a full disk can still take back. Call `removeDrafts` when all is done.
 */
export function swapIn(
  root: string,
  paths: readonly string[],
  onFailure: OnFailure,
  draft: (folder: string) => void,
): void {
  const [fresh, old] = ['new', 'old'].map((name) => join(root, DRAFTS, name));
  removeDrafts(root);
  onFailure(() => removeDrafts(root));
  writeWhole(join(root, DRAFTS, '.gitignore'), '*\n');
  draft(fresh);
  const move = (path: string, from: string, to: string): void => {
    if (!isFile(join(from, path))) return;
    rename(join(from, path), join(to, path));
    onFailure(() => {
      rename(join(to, path), join(from, path));
      removeEmptyFolders(to, dirname(path));
    });
  };
  for (const path of paths.filter((path) => !isFile(join(fresh, path)))) {
    move(path, root, old);
    removeEmptyFolders(root, dirname(path));
  }
  for (const path of paths.filter((path) => isFile(join(fresh, path)))) {
    move(path, root, old);
    move(path, fresh, root);
  }
}

export function removeDrafts(root: string): void {
  remove(join(root, DRAFTS));
}

function rename(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  renameSync(from, to);
}

/** A link counts as a file. */
function isFile(path: string): boolean {
  try {
    return !lstatSync(path).isDirectory();
  } catch {
    return false;
  }
}

function removeEmptyFolders(root: string, folder: string): void {
  try {
    for (let path = folder; path !== '.'; path = dirname(path)) rmdirSync(join(root, path));
  } catch {
    // The first folder that holds something ends it.
  }
}

function causeOf(error: unknown): string {
  return saysFull(messageOf(error)) ? DISK_FULL : messageOf(error);
}

/** Git does not always say why it could not write, so the disk is asked too. */
export function isDiskFull(folder: string, words: string): boolean {
  const disk = existsSync(folder) ? statfsSync(folder) : undefined;
  return saysFull(words) || (disk !== undefined && disk.blocks > 0 && disk.bavail === 0);
}

function saysFull(words: string): boolean {
  return /no space left|out of diskspace|quota exceeded/i.test(words);
}
