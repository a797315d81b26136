import { Guard } from './guard';
import { NO_LIMITS } from './limits';
import { Memory } from './memory';
import { Snapshot } from './snapshot';

/** Finds the type errors in `src/`, in a child of its own so that no verdict waits for them. */
export class TypeChecker {
  private guard?: Guard;

  constructor(
    private readonly root: string,
    private readonly memory?: Memory,
  ) {}

  /** In some files; by default, in all. */
  async errors(only?: readonly string[]): Promise<readonly string[]> {
    const snapshot = new Snapshot(this.root);
    const task = `types ${only} ${snapshot.hashOf(snapshot.paths.filter((path) => path.startsWith('src/')))}`;
    const remembered = this.memory?.recall<string[]>(task, snapshot);
    if (remembered) return remembered;
    if (!this.guard?.alive) this.guard = new Guard(this.root);
    const outcome = await this.guard.run('types', { only }, NO_LIMITS);
    if (outcome.problem) return [`The type check did not finish: ${outcome.problem.message}`];
    if (new Snapshot(this.root).hashOf() === snapshot.hashOf())
      this.memory?.remember(task, snapshot, [], outcome.value);
    return outcome.value;
  }

  async close(): Promise<void> {
    await this.guard?.close();
  }
}
