// What the running scenario has used of `src/`. features/support/lazy.ts publishes it.

import { subscribe } from 'node:diagnostics_channel';
import { Use } from '../../course/verdict';
import { shapeOf } from './shape-of';

interface Published {
  readonly file: string;
  readonly name: string;
  readonly result?: unknown;
}

const uses = new Map<string, Published>();

for (const channel of ['grid-kata:use', 'grid-kata:return']) {
  subscribe(channel, (message) => {
    const use = message as Published;
    uses.delete(use.name);
    uses.set(use.name, use);
  });
}

export function forgetUses(): void {
  uses.clear();
}

/** Latest first. */
export function usesSoFar({ withShapes }: { withShapes: boolean }): Use[] {
  return [...uses.values()].reverse().map((use) => ({
    file: use.file,
    name: use.name,
    returned: withShapes && 'result' in use ? shapeOf(use.result) : undefined,
  }));
}
