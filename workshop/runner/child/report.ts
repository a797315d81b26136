import { writeSync } from 'node:fs';
import { Spec } from '../../course/verdict';
import { Report, REPORTS, SpecEnding } from '../protocol';
import { allowLoading, restartClock } from './watchdog';

const MOST_OUTPUT = 2000;
let room = MOST_OUTPUT;

export function report(message: Report): void {
  const bytes = Buffer.from(`${JSON.stringify(message)}\n`);
  for (let sent = 0; sent < bytes.length;) sent += writeSync(REPORTS, bytes, sent);
}

/** Each spec has its own allowance of time and of output. */
export function beginSpec(spec: Spec): void {
  report({ type: 'began', spec });
  restartOutput();
  restartClock();
}

export function endSpec(failure?: SpecEnding): void {
  report({ type: 'ended', failure });
  allowLoading();
}

/** Reports a spec file that cannot be run as a failed spec. */
export function failFile(spec: Spec, failure: SpecEnding): void {
  report({ type: 'planned', specs: 1 });
  beginSpec(spec);
  endSpec(failure);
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
