// The only way to the terminal, so that no text from a file, from git or from a program can command it.
import { onlyPainted } from './text';

let isActivityShown = false;

export function print(text = ''): void {
  showActivity('');
  console.log(onlyPainted(text));
}

export function warn(text: string): void {
  showActivity('');
  console.error(onlyPainted(text));
}

/** Says what is going on, on one line of a terminal, until anything else is printed. */
export function showActivity(text: string): void {
  const { isTTY, columns } = process.stderr;
  if (isTTY && (text || isActivityShown))
    process.stderr.write(`\r\x1b[K${onlyPainted(text.slice(0, (columns || 80) - 1))}`);
  isActivityShown = text !== '';
}
