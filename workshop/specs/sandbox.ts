import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { filesUnder, readIfThere, writeWhole } from '../files';
import { closing } from '../guard/guard';
import { projectFiles } from './snapshot';
import { RunnerOptions, SpecRunner } from './spec-runner';

/**
 * A throwaway copy of the specs and of `src/`, for trying other code without touching anyone's
 * files. It is a scratch folder, not a security boundary.
 */
export class Sandbox {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'grid-kata-')));
  private readonly runners: SpecRunner[] = [];

  constructor(from: string) {
    for (const path of [...projectFiles(from), ...filesUnder(from, 'workshop')]) {
      if (existsSync(join(from, path)))
        cpSync(join(from, path), join(this.root, path), { dereference: true });
    }
    const modules = dirname(dirname(require.resolve('typescript/package.json')));
    symlinkSync(modules, join(this.root, 'node_modules'), 'junction');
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
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}

export function withSandbox<T>(from: string, work: (sandbox: Sandbox) => Promise<T>): Promise<T> {
  return closing(new Sandbox(from), work);
}
