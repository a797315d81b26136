import { setTimeout as sleep } from 'node:timers/promises';
import { refuseIfStateIsLost } from '../../branches/work/lost-state';
import { SpecFiles } from '../../course/specs';
import { Snapshot } from '../../specs/snapshot';
import { Workspace } from '../workspace';
import { Changes } from './changes';

/** One run, which the next save makes out of date. */
export interface Turn {
  readonly snapshot?: Snapshot;
  readonly hasSwitchedBranch: boolean;
  /** Aborted as soon as another turn begins. */
  readonly signal: AbortSignal;
  /** Looks at the files once more. Show a result only if this is true. */
  isCurrent(): boolean;
}

export interface WatchListener {
  /** The last verdict is out of date. */
  onChange?(): void;
  /** Runs specs and shows the result. Returns those that the next save is likely to need. */
  onTurn(turn: Turn): Promise<SpecFiles>;
  onError(error: unknown): void;
}

/** A run that is nearly over is quicker to wait for than its children are to replace. */
const GRACE_MS = 400;

/** Gives its listener a turn whenever the project's files change, and warms the runner in between. */
export class Watcher {
  private readonly changes: Changes;
  private branch: string;
  private turn = new AbortController();
  private running: Promise<void> = Promise.resolve();

  constructor(
    private readonly workspace: Workspace,
    private readonly listener: WatchListener,
  ) {
    this.changes = new Changes(workspace.root, () => this.begin());
    this.branch = this.changes.branch();
  }

  /** Runs now, whether or not anything has changed. */
  runAgain(): void {
    if (!this.changes.look()) this.begin();
  }

  async close(): Promise<void> {
    this.turn.abort();
    await Promise.all([this.changes.close(), this.workspace.close()]);
  }

  private begin(): void {
    this.turn.abort();
    const { signal } = (this.turn = new AbortController());
    this.listener.onChange?.();
    this.running = this.finishOrInterrupt(this.running).then(() => this.run(signal));
  }

  private async finishOrInterrupt(run: Promise<void>): Promise<void> {
    while (await Promise.race([run, sleep(GRACE_MS, true, { ref: false })]))
      this.workspace.runner.interrupt();
  }

  private async run(signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const { root, runner } = this.workspace;
    const isCurrent = (): boolean => {
      this.changes.watchToo(runner.loaded);
      return !signal.aborted && !this.changes.look();
    };
    const branchBefore = this.branch;
    this.branch = this.changes.branch();
    const hasSwitchedBranch = this.branch !== branchBefore;
    try {
      refuseIfStateIsLost(root);
      this.workspace.forgetCourse();
      const { snapshot } = this.changes;
      const likely = await this.listener.onTurn({ snapshot, hasSwitchedBranch, signal, isCurrent });
      if (!signal.aborted) void runner.warm(likely);
    } catch (error) {
      if (isCurrent()) this.listener.onError(error);
    }
  }
}
