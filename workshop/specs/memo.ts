// The one way in which a result is remembered, so that it need not be worked out again.
import { Snapshot } from './snapshot';

/** Keeps each value for as long as the `files` that it came from stay the same. */
export interface RunCache {
  recall<Value>(task: string, snapshot: Snapshot): Value | undefined;
  remember(task: string, snapshot: Snapshot, files: readonly string[], value: unknown): void;
}

/**
 * What a result depends on. A green run tells what it `loaded`. A red one may have failed to load
 * a file, so all the `code` counts. One that was stopped may only have met a busy `moment`.
 */
export type Scope = 'loaded' | 'code' | 'moment';

export interface Found<Value> {
  readonly value: Value;
  /** Without one, it is not remembered. */
  readonly scope?: Scope;
  readonly loaded?: readonly string[];
}

const THIS_COMMAND = Math.random();

export async function remembered<Value>(
  cache: RunCache | undefined,
  task: unknown,
  snapshot: Snapshot,
  find: () => Promise<Found<Value>>,
): Promise<Value> {
  const loaded = JSON.stringify(task);
  const code = `${loaded} ${hashOfAll(snapshot, /(?<!\.feature)$/)}`;
  const tasks: Record<Scope, string> = { loaded, code, moment: `${code} ${THIS_COMMAND}` };
  for (const each of Object.values(tasks)) {
    const value = cache?.recall<Value>(each, snapshot);
    if (value) return value;
  }
  const found = await find();
  if (found.scope) cache?.remember(tasks[found.scope], snapshot, found.loaded ?? [], found.value);
  return found.value;
}

export function hashOfAll(snapshot: Snapshot, pattern: RegExp): string {
  return snapshot.hashOf(snapshot.paths.filter((path) => pattern.test(path)));
}

/** If a file was saved during the work, nobody knows which version the result is of. */
export function isStillSo(root: string, snapshot: Snapshot): boolean {
  return new Snapshot(root).hashOf() === snapshot.hashOf();
}
