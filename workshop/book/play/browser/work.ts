// The files that they have written. Whatever replaces one takes a backup first.

import { say } from './notice';
import * as storage from './storage';

/** With null, they have not written that file. */
export type Texts = Readonly<Record<string, string | null>>;

interface Backup {
  readonly before: string;
  readonly texts: Texts;
  /** What took their place. */
  readonly after: Texts;
}

const MOST_BACKUPS = 100;

export const keyOf = (path: string): string => `file:${path}`;

export function read(path: string): string | null {
  return storage.lastSeen(keyOf(path));
}

export function write(path: string, text: string): void {
  const [expected, texts] = [read(path), stored([path])];
  if (texts[path] !== expected) {
    backUp({ before: 'the overwriting', texts, after: {} });
    say(`Another tab had changed ${path}. Undo brings its version back.`);
  }
  store({ [path]: text });
}

export function replace(before: string, texts: Texts): void {
  backUp({ before, texts: stored(Object.keys(texts)), after: texts });
  store(texts);
}

/** What `undo` would take back, for these files. */
export function lastChange(paths: readonly string[]): string | undefined {
  return backups().findLast(touches(paths))?.before;
}

/** Whatever they have written since goes to the far end of the backups, so nothing is lost. */
export function undo(paths: readonly string[]): void {
  const all = backups();
  const backup = all.findLast(touches(paths));
  if (!backup) return;
  const now = stored(Object.keys(backup.texts));
  const isEdited = Object.entries(now).some(([path, text]) => text !== backup.after[path]);
  const since = isEdited ? [{ before: 'the undo', texts: now, after: backup.texts }] : [];
  storage.set('backups', JSON.stringify([...since, ...all.filter((one) => one !== backup)]));
  store(backup.texts);
}

function stored(paths: readonly string[]): Texts {
  return Object.fromEntries(paths.map((path) => [path, storage.get(keyOf(path))]));
}

function store(texts: Texts): void {
  for (const [path, text] of Object.entries(texts)) storage.set(keyOf(path), text);
}

/** Oldest first. */
function backups(): Backup[] {
  return JSON.parse(storage.get('backups') ?? '[]');
}

function backUp(backup: Backup): void {
  storage.set('backups', JSON.stringify([...backups(), backup].slice(-MOST_BACKUPS)));
}

function touches(paths: readonly string[]): (backup: Backup) => boolean {
  return ({ texts }) => paths.some((path) => path in texts);
}
