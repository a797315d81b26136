// Asks compiler.ts about the files as they are now.

import type { Completion } from '@codemirror/autocomplete';
import { Finding } from '../../../course/advice';
import { addressOf, cargo } from './cargo';
import type { Question } from './compiler';
import { folderAt, ROOT } from './shims/files';

let worker: Worker | undefined;

export const typeErrorsIn: (path: string) => Promise<Finding[]> = ask;
export const completionsAt: (path: string, position: number) => Promise<Completion[]> = ask;

function ask<Answer>(path: string, position?: number): Promise<Answer> {
  const files = new Map([...Object.entries(cargo.libraries), ...folderAt(ROOT)]);
  const { port1, port2 } = new MessageChannel();
  worker ??= new Worker(addressOf(cargo.compiler));
  worker.postMessage({ files, path: `/${path}`, position } satisfies Question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}
