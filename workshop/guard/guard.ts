import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readIfThere, realPath } from '../shared/files';
import { Child, ChildOptions } from './child';
import { Limits, Listeners, Outcome } from './protocol';

interface JobFile {
  run(input: never): unknown;
}

/** Work for a child: a file that exports `run`. Its input and its result travel as JSON. */
export interface Job<Exports extends JobFile> {
  readonly file: string;
  /** Never set. It carries the file's types, without loading the file in this process. */
  readonly exports?: Exports;
}

export function jobIn<Exports extends JobFile>(...path: string[]): Job<Exports> {
  return { file: realPath(join(...path)) };
}

/**
 * Runs jobs in a child process, where `src/` may hang, crash or exit without harm. It does one at
 * a time, in the order asked, with `root` as the working folder. The child starts at the first job,
 * and another starts whenever the last has ended or the settings have changed.
 */
export class Guard {
  private child?: Child;
  private settings = '';
  private queue: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(
    private readonly root: string,
    private readonly options: ChildOptions = {},
  ) {}

  run<Exports extends JobFile, Progress = never>(
    { file }: Job<Exports>,
    input: Parameters<Exports['run']>[0],
    limits: Limits,
    listeners: Listeners<Progress> = {},
  ): Promise<Outcome<Awaited<ReturnType<Exports['run']>>>> {
    const outcome = this.queue.then(() => {
      if (this.isClosed) return { problem: CLOSED };
      const [before, now] = [this.settings, (this.settings = settingsOf(this.root))];
      if (now !== before) void this.restart();
      if (!this.child?.alive) this.child = new Child(realPath(this.root), this.options);
      return this.child.ask<Awaited<ReturnType<Exports['run']>>, Progress>(
        { file, input, limits },
        listeners,
      );
    });
    this.queue = outcome;
    return outcome;
  }

  /** Ends the child, and with it any job under way. The next job gets a new one. */
  async restart(): Promise<void> {
    await this.child?.end();
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.restart();
  }
}

/** A child reads these once, and keeps them. */
export const isSetting = (name: string): boolean =>
  /^(tsconfig[^/]*|package(-lock)?)\.json$/.test(name);

function settingsOf(root: string): string {
  const names = readdirSync(root).filter(isSetting);
  return names.map((name) => readIfThere(root, name)).join();
}

const CLOSED = { kind: 'stopped', message: 'The run was cancelled.', trace: [] } as const;

/** Does some work with anything that must be closed, such as a guard, and leaves no child behind. */
export async function closing<Resource extends { close(): Promise<void> }, Value>(
  resource: Resource,
  work: (resource: Resource) => Promise<Value>,
): Promise<Value> {
  try {
    return await work(resource);
  } finally {
    await resource.close();
  }
}
