import { existsSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onExit } from 'signal-exit';
import { copy, filesUnder, readIfThere, realPath, remove, writeWhole } from '../files';
import { closing } from '../guard/guard';
import { temporaryFolder } from '../temporary';
import { projectFiles } from './snapshot';
import { RunnerOptions, SpecRunner } from './spec-runner';

/**
 * A throwaway copy of the specs and of `src/`, for trying other code without touching anyone's
 * files. It is a scratch folder, not a security boundary.
 */
export class Sandbox {
  readonly root = temporaryFolder();
  private readonly runners: SpecRunner[] = [];
  /** A child that outlived Ctrl-C would write Jest's cache into the folder again. */
  private readonly cancelOnExit = onExit(() => void this.close());

  constructor(from: string) {
    this.copyFrom(from, [...projectFiles(from), ...filesUnder(from, 'workshop')]);
    const modules = dirname(dirname(require.resolve('typescript/package.json')));
    symlinkSync(realPath(modules), join(this.root, 'node_modules'), 'junction');
  }

  copyFrom(from: string, paths: readonly string[]): void {
    for (const path of paths) {
      if (existsSync(join(from, path))) copy(join(from, path), join(this.root, path));
    }
  }

  write(path: string, text: string): void {
    if (readIfThere(join(this.root, path)) !== text) writeWhole(join(this.root, path), text);
  }

  runner(options: RunnerOptions = {}): SpecRunner {
    const runner = new SpecRunner(this.root, { ...options, jestCache: join(this.root, '.jest') });
    this.runners.push(runner);
    return runner;
  }

  async close(): Promise<void> {
    await Promise.all(this.runners.map((runner) => runner.close()));
    this.cancelOnExit();
    remove(this.root);
  }
}

export function withSandbox<T>(from: string, work: (sandbox: Sandbox) => Promise<T>): Promise<T> {
  return closing(new Sandbox(from), work);
}
