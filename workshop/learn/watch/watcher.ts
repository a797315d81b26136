import { setTimeout as sleep } from 'node:timers/promises';
import { refuseIfStateIsLost } from '../../branches/work/lost-state';
import { SpecFiles } from '../../course/specs';
import { SpecRunner } from '../../specs/spec-runner';
import { ResultCache } from '../test/result-cache';
import { Changes } from './changes';

/** One run, which the next save makes out of date. */
export interface Turn {
  readonly runner: SpecRunner;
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
  readonly cache: ResultCache;
  private readonly runner: SpecRunner;
  private readonly changes: Changes;
  private branch: string;
  private turn = new AbortController();
  private running: Promise<void> = Promise.resolve();

  constructor(
    private readonly root: string,
    private readonly listener: WatchListener,
  ) {
    this.cache = new ResultCache(root);
    this.runner = new SpecRunner(root, { cache: this.cache });
    this.changes = new Changes(root, () => this.begin());
    this.branch = this.changes.branch();
  }

  /** Runs now, whether or not anything has changed. */
  runAgain(): void {
    if (!this.changes.look()) this.begin();
  }

  async close(): Promise<void> {
    this.turn.abort();
    await Promise.all([this.changes.close(), this.runner.close()]);
  }

  private begin(): void {
    this.turn.abort();
    const { signal } = (this.turn = new AbortController());
    this.listener.onChange?.();
    this.running = this.finishOrInterrupt(this.running).then(() => this.run(signal));
  }

  private async finishOrInterrupt(run: Promise<void>): Promise<void> {
    while (await Promise.race([run, sleep(GRACE_MS, true, { ref: false })]))
      this.runner.interrupt();
  }

  private async run(signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const isCurrent = (): boolean => {
      this.changes.watchToo(this.runner.loaded);
      return !signal.aborted && !this.changes.look();
    };
    const branchBefore = this.branch;
    this.branch = this.changes.branch();
    const hasSwitchedBranch = this.branch !== branchBefore;
    try {
      refuseIfStateIsLost(this.root);
      const likely = await this.listener.onTurn({
        runner: this.runner,
        hasSwitchedBranch,
        signal,
        isCurrent,
      });
      if (!signal.aborted) void this.runner.warm(likely);
    } catch (error) {
      if (isCurrent()) this.listener.onError(error);
    }
  }
}
