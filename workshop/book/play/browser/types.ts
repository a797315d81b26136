// Asks compiler.ts about the files as they are now.

import type { Completion } from '@codemirror/autocomplete';
import { Finding } from '../../../course/advice';
import { cargo, workerOf } from './cargo';
import type { Question } from './compiler';
import { folderAt, ROOT } from './shims/disk';

const waiting = new Map<number, (answer: never[]) => void>();
const sent = new Map<string, string>();
let [worker, asked]: [Worker | undefined, number] = [undefined, 0];

export function typeErrorsIn(path: string): Promise<Finding[]> {
  return ask(path);
}

export function completionsAt(path: string, position: number): Promise<Completion[]> {
  return ask(path, position);
}

function ask(path: string, position?: number): Promise<never[]> {
  const changed = [...folderAt(ROOT)].filter(
    ([name, text]) => /^src\/|\.mine\.|^tsconfig/.test(name) && sent.get(name) !== text,
  );
  for (const [name, text] of changed) sent.set(name, text);
  const files = {
    ...(!worker && cargo.libraries),
    ...Object.fromEntries(changed.map(([name, text]) => [`/${name}`, text])),
  };
  worker ??= workerOf(cargo.compiler);
  worker.onmessage = ({ data: { id, answer } }) => {
    waiting.get(id)?.(answer);
    waiting.delete(id);
  };
  worker.postMessage({ id: ++asked, files, path: `/${path}`, position } satisfies Question);
  return new Promise((resolve) => waiting.set(asked, resolve));
}
