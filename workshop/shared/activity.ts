import { stripControls } from './text';

/** Says what is going on, on one line of a terminal that the next call replaces. '' clears it. */
export function showActivity(text: string): void {
  if (process.stderr.isTTY)
    process.stderr.write(
      `\r\x1b[K${stripControls(text).slice(0, (process.stderr.columns || 80) - 1)}`,
    );
}
