// Merges a change of the course into a participant's files. Where both sides changed a file and
// git cannot join the two, the participant's version wins: no conflict marker is ever written.

export interface Entry {
  readonly mode: string;
  readonly blob: string;
}

/** A tree's files by path. */
export type Files = ReadonlyMap<string, Entry>;

/** Paths and what they become. Undefined deletes. */
export type Edits = ReadonlyMap<string, Entry | undefined>;

export interface CourseChange {
  readonly before: Files;
  readonly after: Files;
  /** An exercise's file, once edited, is never merged: that could mix an answer into theirs. */
  readonly sources: ReadonlySet<string>;
  /** The merged blob, or undefined if the changes collide. */
  readonly mergeText: (
    mine: string,
    before: string,
    after: string,
    path: string,
  ) => string | undefined;
}

export interface Merge {
  readonly edits: Edits;
  /** The files that the course changed and that stay as the participant has them. */
  readonly kept: readonly string[];
}

export function changedPaths({ before, after }: Pick<CourseChange, 'before' | 'after'>): string[] {
  const paths = new Set([...before.keys(), ...after.keys()]);
  return [...paths].filter((path) => !isSame(before.get(path), after.get(path))).sort();
}

export function mergeInto(mine: Files, change: CourseChange): Merge {
  const edits = new Map<string, Entry | undefined>();
  const kept: string[] = [];
  for (const path of changedPaths(change)) {
    const merged = mergeFile(path, mine.get(path), change);
    if (merged === 'kept') kept.push(path);
    else if (!isSame(merged, mine.get(path))) edits.set(path, merged);
  }
  const staying = [...mine.keys()].filter((path) => !edits.has(path));
  for (const [path, entry] of edits) {
    if (entry && staying.some((other) => isBelow(path, other) || isBelow(other, path))) {
      edits.delete(path);
      kept.push(path);
    }
  }
  return { edits, kept };
}

function mergeFile(
  path: string,
  mine: Entry | undefined,
  change: CourseChange,
): Entry | undefined | 'kept' {
  const [before, after] = [change.before.get(path), change.after.get(path)];
  if (mine?.blob === before?.blob || mine?.blob === after?.blob) return after;
  if (!mine || !before || !after || change.sources.has(path)) return 'kept';
  if (![mine, before, after].every(({ mode }) => mode.startsWith('100'))) return 'kept';
  const blob = change.mergeText(mine.blob, before.blob, after.blob, path);
  return blob ? { blob, mode: mine.mode === before.mode ? after.mode : mine.mode } : 'kept';
}

function isSame(a?: Entry, b?: Entry): boolean {
  return a?.blob === b?.blob && a?.mode === b?.mode;
}

/** One name cannot be both a file and a folder. */
function isBelow(path: string, folder: string): boolean {
  return path.startsWith(`${folder}/`);
}
