import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe', 'msedge.exe'];

export function browserPath(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(
    existsSync,
  );
  const path = process.env.KATA_BROWSER || found;
  if (path) return path;
  throw new Error('This needs Chromium or Chrome: put it on the PATH, or set KATA_BROWSER.');
}
