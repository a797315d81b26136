// A participant's files in the course of a migration.

import { posix } from 'node:path';

export type Texts = ReadonlyMap<string, string>;

export interface History {
  /** The course's scripts and features today, and its table of retired wordings. */
  readonly course: Texts;
  /** The same of each version that they had before, newest first. */
  readonly past: readonly Texts[];
  /** Whether a name may not be used for a new file. */
  readonly isTaken: (path: string) => boolean;
}

export class Work {
  readonly files: Map<string, string>;

  constructor(
    files: Texts,
    readonly history: History,
  ) {
    this.files = new Map(files);
  }

  /** The files that they wrote or changed. The tool's are never migrated. */
  own(pattern: RegExp): [path: string, text: string][] {
    return [...this.files].filter(
      ([path]) => pattern.test(path) && !path.startsWith('workshop/') && !this.isGiven(path),
    );
  }

  isGiven(path: string): boolean {
    return this.files.get(path) === this.history.course.get(path);
  }

  /** Every text that the course has had at this path. */
  versions(path: string): string[] {
    const { course, past } = this.history;
    return [course, ...past].flatMap((texts) => texts.get(path) ?? []);
  }

  /** A free name beside `path`: `maze.test.ts` gives `maze.mine.test.ts`, then `maze.mine-2.test.ts`. */
  beside(path: string): string {
    const [, stem, ending] = /^(.[^.]*)(?:\.mine(?:-\d+)?)?(.*)$/.exec(posix.basename(path)) ?? [];
    return firstFree(
      (suffix) => posix.join(posix.dirname(path), `${stem}.mine${suffix}${ending}`),
      (name) => this.files.has(name) || this.history.isTaken(name),
    );
  }
}

export function firstFree(
  name: (suffix: string) => string,
  isTaken: (name: string) => boolean,
): string {
  for (let n = 1; ; n++) {
    const free = name(n === 1 ? '' : `-${n}`);
    if (!isTaken(free)) return free;
  }
}
