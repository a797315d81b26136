import { writeSync } from 'node:fs';
import { Report, REPORTS } from '../protocol';

const MOST_OUTPUT = 2000;
let room = MOST_OUTPUT;

export function report(message: Report): void {
  const bytes = Buffer.from(`${JSON.stringify(message)}\n`);
  for (let sent = 0; sent < bytes.length;) sent += writeSync(REPORTS, bytes, sent);
}

/** Tells the parent's `onProgress` at once, so that it is known even if the job never ends. */
export function reportProgress(value: unknown): void {
  report({ type: 'progress', value });
}

export function restartOutput(): void {
  room = MOST_OUTPUT;
}

/** Sends on the start of what the code prints, and drops the rest. */
export function captureOutput(): void {
  const write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    if (room > 0) {
      const text = Buffer.from(chunk).toString().slice(0, room);
      room -= text.length;
      report({ type: 'printed', text: room > 0 ? text : `${text}…\n` });
    }
    const done = rest.at(-1);
    if (typeof done === 'function') done();
    return true;
  };
  process.stdout.write = write;
  process.stderr.write = write;
}
