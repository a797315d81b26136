// The browser's storage or, if it refuses to store, this tab's memory.

import { cargo } from './cargo';
import { say } from './notice';

/** Chromium gives all the pages on a disk one storage, so each key begins with the course's name. */
const PREFIX = `${cargo.name}:`;
const REFUSED =
  'This browser will not store your work, so it is gone when the page closes. Download it before then.';

const seen = new Map<string, string | null>();
let isRefused = false;

// So that a refusal is known before they have written anything.
set('opened', 'yes');

export function get(key: string): string | null {
  if (!isRefused || !seen.has(key))
    attempt(() => seen.set(key, localStorage.getItem(PREFIX + key)));
  return seen.get(key) ?? null;
}

/** What this tab last read or wrote, though another may have changed it a moment ago. */
export function lastSeen(key: string): string | null {
  return seen.has(key) ? (seen.get(key) ?? null) : get(key);
}

export function set(key: string, value: string | null): void {
  seen.set(key, value);
  if (value === null) attempt(() => localStorage.removeItem(PREFIX + key));
  else attempt(() => localStorage.setItem(PREFIX + key, value));
}

export function onChangeInAnotherTab(listener: (key: string) => void): void {
  addEventListener('storage', ({ key, newValue }) => {
    if (!key?.startsWith(PREFIX)) return;
    seen.set(key.slice(PREFIX.length), newValue);
    listener(key.slice(PREFIX.length));
  });
}

function attempt(work: () => unknown): void {
  try {
    work();
  } catch {
    if (!isRefused) say(undefined, REFUSED);
    isRefused = true;
  }
}
