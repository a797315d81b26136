import { Course, Exercise, loadCourse } from '../course/course';
import { currentOf, Verdict } from '../course/verdict';
import { Changes } from './changes';
import { Memory } from './memory';
import { runCourse } from './run-course';
import { SpecRunner } from './spec-runner';

export interface WatchListener {
  /** The last verdict is out of date, and a run is beginning. Returns the exercise to stop after, if any. */
  onRun(hasSwitchedBranch: boolean): Exercise['id'] | undefined;
  onProgress?(exercise: Exercise): void;
  /** `isCurrent` turns false as soon as another run begins. */
  onVerdict(course: Course, verdict: Verdict, isCurrent: () => boolean): void;
  onError(error: unknown): void;
}

/**
 * Runs the course whenever its files change. A run uses children that were warmed while waiting,
 * and then throws them away, so nothing that one save's code did can affect the next.
 */
export class Watcher {
  readonly memory: Memory;
  private readonly changes: Changes;
  private branch: string;
  private running?: SpecRunner;
  private spare?: SpecRunner;
  private likelyFeatures: readonly string[] = [];

  constructor(
    private readonly root: string,
    private readonly listener: WatchListener,
  ) {
    this.memory = new Memory(root);
    this.changes = new Changes(root, () => void this.run());
    this.branch = this.changes.branch();
  }

  /** Runs now, whether or not anything has changed. */
  runAgain(): void {
    if (!this.changes.look()) void this.run();
  }

  async close(): Promise<void> {
    const runners = [this.running, this.spare];
    this.running = this.spare = undefined;
    await Promise.all([this.changes.close(), ...runners.map((runner) => runner?.close())]);
  }

  private async run(): Promise<void> {
    void this.running?.close();
    const runner = this.spare ?? this.newRunner();
    [this.running, this.spare] = [runner, undefined];
    const isCurrent = (): boolean => this.running === runner;
    try {
      const branchBefore = this.branch;
      this.branch = this.changes.branch();
      const last = this.listener.onRun(this.branch !== branchBefore);
      const course = loadCourse(this.root);
      const count =
        course.exercises.findIndex(({ id }) => id === last) + 1 || course.exercises.length;
      const verdict = await runCourse(runner, course, {
        exercises: course.exercises.slice(0, count),
        onStart: (exercise) => isCurrent() && this.listener.onProgress?.(exercise),
      });
      const inHand = course.exercises.find(({ id }) => id === (currentOf(verdict)?.id ?? last));
      this.likelyFeatures = inHand ? [inHand.feature] : [];
      if (isCurrent() && !this.changes.look()) this.listener.onVerdict(course, verdict, isCurrent);
    } catch (error) {
      if (isCurrent() && !this.changes.look()) this.listener.onError(error);
    }
    if (isCurrent()) this.prepareSpare(runner);
  }

  private prepareSpare(finished: SpecRunner): void {
    const spare = (this.spare = this.newRunner());
    for (const kind of ['scenarios', 'tests'] as const) {
      if (!finished.passOnUnused(kind, spare)) void spare.warm(kind, this.likelyFeatures);
    }
    void finished.close();
  }

  private newRunner(): SpecRunner {
    return new SpecRunner(this.root, { memory: this.memory });
  }
}
