import { Exercise } from '../course/course';
import { Selection, selectionOf, SpecFiles, specsOf } from '../course/specs';
import { incomplete, NO_RUN, Result, resultOf, Run } from '../course/verdict';
import { Guard } from '../guard/guard';
import { specLimits } from '../guard/limits';
import { SCENARIOS, TESTS, WARM_CUCUMBER, WARM_JEST } from './jobs';
import { RunLog } from './run-log';
import { Snapshot } from './snapshot';

type Kind = 'scenarios' | 'tests';

/** Where green runs are remembered, each with the files that it loaded. */
export interface RunCache {
  recall<Value>(task: string, snapshot: Snapshot): Value | undefined;
  remember(task: string, snapshot: Snapshot, files: readonly string[], value: unknown): void;
}

export interface RunnerOptions {
  /** Without one, everything runs. */
  readonly cache?: RunCache;
  /** For the properties, in place of their usual seed. */
  readonly seed?: number;
  /** Runs Jest even when a scenario has failed. */
  readonly thorough?: boolean;
  readonly jestCache?: string;
  readonly isBackground?: boolean;
}

/** Both runners leak a little on every run. */
const MOST_RUNS_A_CHILD = { scenarios: 100, tests: 40 };

/** Runs specs in two guarded children, one for Cucumber and one for Jest, each started when first needed. */
export class SpecRunner {
  /** Every file of the project that a run has loaded. */
  readonly loaded = new Set<string>();
  private readonly guards: Record<Kind, Guard>;
  private readonly runs = { scenarios: 0, tests: 0 };
  private readonly busy = new Set<Kind>();
  private interruptions = 0;

  constructor(
    readonly root: string,
    private readonly options: RunnerOptions = {},
  ) {
    const env = options.seed === undefined ? {} : { KATA_SEED: String(options.seed) };
    const child = { env, isBackground: options.isBackground };
    this.guards = { scenarios: new Guard(root, child), tests: new Guard(root, child) };
  }

  /** An exercise must have a scenario and a test; with none left it is not green. */
  async exercise(exercise: Exercise, snapshot = new Snapshot(this.root)): Promise<Result> {
    const files = specsOf(exercise, snapshot.paths);
    const { scenarios, tests } = await this.specs(
      exercise.id,
      files,
      snapshot,
      selectionOf(exercise),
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
    selection?: Selection,
  ): Promise<Result> {
    const scenarios = await this.run('scenarios', features, snapshot, selection);
    const hung = scenarios.failures.some(({ problem }) => problem.kind === 'stopped');
    const goOn = scenarios.failures.length === 0 || (this.options.thorough && !hung);
    return resultOf(id, scenarios, goOn ? await this.run('tests', tests, snapshot) : NO_RUN);
  }

  /**
   * Makes the next run quick, above all if it is of the `likely` specs, and free of anything that
   * the last one left behind. It runs no exercise's code.
   */
  async warm(likely: SpecFiles): Promise<void> {
    const [scenarios, tests] = [{ files: likely.features }, { files: likely.tests }];
    const warmCucumber = async (): Promise<void> => {
      const outcome = await this.guardFor('scenarios').run(WARM_CUCUMBER, scenarios, specLimits());
      if (outcome.problem || outcome.value) return;
      void this.guards.scenarios.restart();
      await warmCucumber();
    };
    await Promise.all([warmCucumber(), this.guardFor('tests').run(WARM_JEST, tests, specLimits())]);
  }

  /** Ends the run that is under way, which then throws `Interrupted`. */
  interrupt(): void {
    this.interruptions += 1;
    for (const kind of this.busy) void this.guards[kind].restart();
  }

  async close(): Promise<void> {
    this.interruptions += 1;
    await Promise.all(Object.values(this.guards).map((guard) => guard.close()));
  }

  private async run(
    kind: Kind,
    files: readonly string[],
    snapshot: Snapshot,
    selection: Selection = { given: [] },
  ): Promise<Run> {
    if (files.length === 0) return NO_RUN;
    const { cache, seed = process.env.KATA_SEED, jestCache } = this.options;
    // A new step file changes what a feature means, though no earlier run loaded it.
    const steps = snapshot.paths.filter((path) => /^features\/.*\.ts$/.test(path));
    const task = JSON.stringify([
      files,
      selection,
      kind === 'tests' ? seed : snapshot.hashOf(steps),
    ]);
    const remembered = cache?.recall<Run>(task, snapshot);
    if (remembered) return remembered;

    const [log, guard, interruptions] = [new RunLog(), this.guardFor(kind), this.interruptions];
    this.runs[kind] += 1;
    this.busy.add(kind);
    const outcome = await (kind === 'scenarios'
      ? guard.run(SCENARIOS, { files, ...selection }, specLimits(), log)
      : guard.run(TESTS, { files, cacheDirectory: jestCache }, specLimits(), log));
    this.busy.delete(kind);
    if (this.interruptions !== interruptions) throw new Interrupted();

    const run = log.finish(files[0], outcome.problem);
    if (outcome.problem) return run;
    outcome.loaded.forEach((file) => this.loaded.add(file));
    if (cache && run.failures.length === 0) {
      const touched = [...new Set([...files, ...outcome.loaded])];
      const unchanged = new Snapshot(this.root).hashOf() === snapshot.hashOf();
      if (unchanged) cache.remember(task, snapshot, touched, run);
    }
    return run;
  }

  private guardFor(kind: Kind): Guard {
    if (this.runs[kind] >= MOST_RUNS_A_CHILD[kind] && !this.busy.has(kind)) {
      this.runs[kind] = 0;
      void this.guards[kind].restart();
    }
    return this.guards[kind];
  }
}

export class Interrupted extends Error {}

function nothingToRun(file: string, noun: string): Run {
  const message = `${file} is missing or has no ${noun} left. "git restore ${file}" brings it back.`;
  const failure = { title: `No ${noun} to run`, at: { file }, problem: incomplete(message) };
  return { passed: 0, total: 1, failures: [{ ...failure, output: '' }] };
}
