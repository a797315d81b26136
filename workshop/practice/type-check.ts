import { Guard } from '../guard/guard';
import { NO_LIMITS } from '../guard/limits';
import { ResultCache } from './result-cache';
import { TYPE_ERRORS } from '../specs/jobs';
import { Snapshot } from '../specs/snapshot';

/** Finds the type errors in `src/`, in a child of its own so that no verdict waits for them. */
export class TypeChecker {
  private readonly guard: Guard;

  constructor(
    private readonly root: string,
    private readonly cache?: ResultCache,
  ) {
    this.guard = new Guard(root);
  }

  /** In some files; by default, in all. */
  async errors(only?: readonly string[]): Promise<readonly string[]> {
    const snapshot = new Snapshot(this.root);
    const task = `types ${only} ${snapshot.hashOf(snapshot.paths.filter((path) => path.startsWith('src/')))}`;
    const remembered = this.cache?.recall<string[]>(task, snapshot);
    if (remembered) return remembered;
    const outcome = await this.guard.run(TYPE_ERRORS, { only }, NO_LIMITS);
    if (outcome.problem) return [`The type check did not finish: ${outcome.problem.message}`];
    if (new Snapshot(this.root).hashOf() === snapshot.hashOf())
      this.cache?.remember(task, snapshot, [], outcome.value);
    return outcome.value;
  }

  async close(): Promise<void> {
    await this.guard.close();
  }
}
