import { Exercise } from '../course/course';
import { SpecFiles, specsOf } from '../course/specs';
import { NO_RUN, Result, resultOf, Run } from '../course/verdict';
import { Guard } from './guard';
import { specLimits } from './limits';
import { Memory } from './memory';
import { RunLog } from './run-log';
import { Snapshot } from './snapshot';

type Kind = 'scenarios' | 'tests';

export interface RunnerOptions {
  /** Where green runs are remembered. Without one, everything runs. */
  readonly memory?: Memory;
  /** For the properties, in place of their usual seed. */
  readonly seed?: number;
  /** Runs Jest even when a scenario has failed. */
  readonly thorough?: boolean;
  readonly jestCache?: string;
}

/** Jest leaks a little on every run. */
const MOST_JOBS_A_CHILD = 40;

/** Runs specs in two guarded children, one for Cucumber and one for Jest, each started when first needed. */
export class SpecRunner {
  private readonly children = new Map<Kind, { guard: Guard; jobs: number }>();
  private closed = false;

  constructor(
    readonly root: string,
    private readonly options: RunnerOptions = {},
  ) {}

  /** An exercise must have a scenario and a test; with none left it is not green. */
  async exercise(exercise: Exercise, snapshot = new Snapshot(this.root)): Promise<Result> {
    const { scenarios, tests } = await this.specs(
      exercise.id,
      specsOf(exercise, snapshot.paths),
      snapshot,
    );
    const ranTests = scenarios.failures.length === 0 || this.options.thorough;
    const hasOwn = snapshot.has(exercise.feature);
    return resultOf(
      exercise.id,
      scenarios.total > 0 && hasOwn ? scenarios : nothingToRun(exercise.feature, 'scenario'),
      (tests.total > 0 && snapshot.has(exercise.spec)) || !ranTests
        ? tests
        : nothingToRun(exercise.spec, 'test'),
    );
  }

  async specs(
    id: string,
    { features, tests }: SpecFiles,
    snapshot = new Snapshot(this.root),
  ): Promise<Result> {
    const scenarios = await this.run('scenarios', features, snapshot);
    const hung = scenarios.failures.some(({ problem }) => problem.kind === 'stopped');
    const goOn = scenarios.failures.length === 0 || (this.options.thorough && !hung);
    return resultOf(id, scenarios, goOn ? await this.run('tests', tests, snapshot) : NO_RUN);
  }

  /**
   * Loads a runner and has it run something, so that its first real job is quick. It never touches
   * `src/`. `features` are those that the job is likely to be.
   */
  warm(kind: Kind, features: readonly string[] = []): Promise<unknown> {
    return this.guard(kind).run('warm', { kind, features }, specLimits());
  }

  /** Hands over the child of one kind if it has done no real work yet: it is still warm and clean. */
  passOnUnused(kind: Kind, next: SpecRunner): boolean {
    const child = this.children.get(kind);
    if (!child?.guard.alive || child.jobs > 0) return false;
    this.children.delete(kind);
    next.children.set(kind, child);
    return true;
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.children.values()].map(({ guard }) => guard.close()));
  }

  private async run(kind: Kind, files: readonly string[], snapshot: Snapshot): Promise<Run> {
    if (files.length === 0) return NO_RUN;
    const { memory, seed = process.env.KATA_SEED, jestCache } = this.options;
    // A new step file changes what a feature means, though no earlier run loaded it.
    const steps = snapshot.paths.filter((path) => /^features\/.*\.ts$/.test(path));
    const task = JSON.stringify([files, kind === 'tests' ? seed : snapshot.hashOf(steps)]);
    const remembered = memory?.recall<Run>(task, snapshot);
    if (remembered) return remembered;

    const log = new RunLog();
    const input = { features: files, tests: files, cacheDirectory: jestCache };
    const outcome = await this.guard(kind, 1).run(kind, input, specLimits(), (progress) =>
      log.hear(progress),
    );
    const run = log.finish(files[0], outcome.problem);
    if (memory && !outcome.problem && run.failures.length === 0) {
      const touched = [...new Set([...files, ...outcome.loaded])];
      const unchanged = new Snapshot(this.root).hashOf() === snapshot.hashOf();
      if (unchanged) memory.remember(task, snapshot, touched, run);
    }
    return run;
  }

  private guard(kind: Kind, newJobs = 0): Guard {
    if (this.closed) throw new RunCancelled();
    let child = this.children.get(kind);
    if (!child?.guard.alive || child.jobs >= MOST_JOBS_A_CHILD) {
      void child?.guard.close();
      const { seed } = this.options;
      child = {
        guard: new Guard(this.root, { env: seed === undefined ? {} : { KATA_SEED: String(seed) } }),
        jobs: 0,
      };
      this.children.set(kind, child);
    }
    child.jobs += newJobs;
    return child.guard;
  }
}

/** Thrown at work that goes on after its runner was closed. */
export class RunCancelled extends Error {}

/** Runs `work` with a runner, and leaves no child behind. */
export async function withRunner<T>(
  root: string,
  options: RunnerOptions,
  work: (runner: SpecRunner) => Promise<T>,
): Promise<T> {
  const runner = new SpecRunner(root, options);
  try {
    return await work(runner);
  } finally {
    await runner.close();
  }
}

function nothingToRun(file: string, noun: string): Run {
  const message = `${file} is missing or has no ${noun} left. "git restore ${file}" brings it back.`;
  const problem = { kind: 'incomplete', message, trace: [] } as const;
  return {
    passed: 0,
    total: 1,
    failures: [{ title: `No ${noun} to run`, at: { file }, problem, output: '' }],
  };
}
