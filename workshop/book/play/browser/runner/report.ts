// guard/inside/report.ts, for a worker.

import { format } from 'node:util';
import { Report } from '../../../../guard/protocol';

const MOST_OUTPUT = 2000;
let room = MOST_OUTPUT;

/** As JSON, so that what arrives is what would in a terminal. */
export function report(message: Report): void {
  postMessage(JSON.parse(JSON.stringify(message)));
}

export function reportProgress(value: unknown): void {
  report({ type: 'progress', value });
}

export function restartOutput(): void {
  room = MOST_OUTPUT;
}

export function captureOutput(): void {
  for (const name of ['log', 'info', 'warn', 'error', 'debug', 'dir', 'table'] as const) {
    console[name] = (...values: unknown[]) => {
      if (room <= 0) return;
      const text = `${format(...values)}\n`.slice(0, room);
      room -= text.length;
      report({ type: 'printed', text: room > 0 ? text : `${text}…\n` });
    };
  }
}
