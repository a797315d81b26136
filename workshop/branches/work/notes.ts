// Small things that the tool remembers between commands, out of the work tree's way.

import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readIfThere, writeWhole } from '../../shared/files';

/** The repository's own folder, found without starting git. In a linked work tree `.git` names it. */
export function gitFolder(root: string): string | undefined {
  const dotGit = join(root, '.git');
  const stats = statSync(dotGit, { throwIfNoEntry: false });
  if (!stats?.isFile()) return stats && dotGit;
  return resolve(root, (readIfThere(dotGit) ?? '').replace('gitdir:', '').trim());
}

/** A missing or damaged note reads as undefined: nothing that matters is kept in one. */
export function readNote(root: string, name: string): unknown {
  try {
    return JSON.parse(readIfThere(notePath(root, name)) ?? '');
  } catch {
    return undefined;
  }
}

export function writeNote(root: string, name: string, value: unknown): void {
  try {
    writeWhole(notePath(root, name), JSON.stringify(value));
  } catch {
    // In a read-only checkout the tool works, and forgets.
  }
}

export function notePath(root: string, name: string): string {
  return join(gitFolder(root) ?? join(root, 'node_modules', '.cache'), 'grid-kata', name);
}
