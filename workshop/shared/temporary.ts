// Temporary folders, which are gone when the process ends, even if Ctrl-C ends it.

import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';
import { realPath, remove } from './files';

const folders: string[] = [];

/** A new, empty folder, whose path begins with `start`. `remove` it to be rid of it sooner. */
export function temporaryFolder(start = join(tmpdir(), 'grid-kata-')): string {
  // Last, so that whoever has a child process at work in one can end that first.
  if (folders.length === 0) onExit(() => folders.forEach(remove), { alwaysLast: true });
  const folder = realPath(mkdtempSync(start));
  folders.push(folder);
  return folder;
}

/** For work that is over when it returns, so not for a promise. */
export function inTemporaryFolder<T>(work: (folder: string) => T, start?: string): T {
  const folder = temporaryFolder(start);
  try {
    return work(folder);
  } finally {
    remove(folder);
  }
}
