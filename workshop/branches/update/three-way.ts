// Merges a change of the course into a participant's files. Where both sides changed a file and the
// two cannot be joined, the course's version wins: no conflict marker is ever written.

import { Edits, editsBetween, Entry, Files } from '../git/trees';

export type Versions<T> = readonly [mine: T, before: T, after: T];

export interface Joined {
  readonly blob: string;
  /** False if some change of theirs had to give way. */
  readonly isClean: boolean;
}

export interface CourseChange {
  readonly before: Files;
  readonly after: Files;
  /** An exercise's file, once edited, is never merged: that could mix an answer into theirs. */
  readonly sources: ReadonlySet<string>;
  readonly join: (path: string, blobs: Versions<string>) => Joined;
}

export interface Merge {
  readonly edits: Edits;
  /** The exercises' files that the course changed, and that stay as the participant has them. */
  readonly kept: readonly string[];
  /** Their versions of the files in which the course's won. */
  readonly displaced: Files;
}

export function mergeInto(files: Files, change: CourseChange): Merge {
  const edits = new Map<string, Entry | undefined>();
  const displaced = new Map<string, Entry>();
  const kept: string[] = [];
  const isDropped = inDroppedFolder(files, change.before);
  for (const [path, after] of editsBetween(change.before, change.after)) {
    if (isDropped(path)) continue;
    const [mine, before] = [files.get(path), change.before.get(path)];
    if (!mine || mine.blob === before?.blob || mine.blob === after?.blob) edits.set(path, after);
    else if (change.sources.has(path)) kept.push(path);
    else if (before && after && [mine, before, after].every(isPlain)) {
      const { blob, isClean } = change.join(path, [mine.blob, before.blob, after.blob]);
      edits.set(path, { blob, mode: mine.mode === before.mode ? after.mode : mine.mode });
      if (!isClean) displaced.set(path, mine);
    } else {
      edits.set(path, after);
      displaced.set(path, mine);
    }
  }
  return { edits, kept, displaced };
}

/** Whether a path lies in a folder that they deleted whole, as one does to drop a track. */
export function inDroppedFolder(files: Files, given: Files): (path: string) => boolean {
  const [have, had] = [files, given].map((all) => new Set([...all.keys()].flatMap(foldersOf)));
  return (path) => foldersOf(path).some((folder) => had.has(folder) && !have.has(folder));
}

/** `a/b/c` lies in `a` and in `a/b`. */
export function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

export function isPlain({ mode }: Entry): boolean {
  return mode.startsWith('100');
}
