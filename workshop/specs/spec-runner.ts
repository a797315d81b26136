import { Exercise } from '../course/course';
import { Selection, selectionOf, SpecFiles, specsOf } from '../course/specs';
import { incomplete, NO_RUN, Result, resultOf, Run } from '../course/verdict';
import { ChildOptions } from '../guard/child';
import { Guard } from '../guard/guard';
import { specLimits } from '../guard/limits';
import { Outcome } from '../guard/protocol';
import type { Phrase } from './cucumber/phrases';
import { hashOfAll, isStillSo, remembered, RunCache, Scope } from './memo';
import { PHRASES, SCENARIOS, TESTS, WARM_CUCUMBER, WARM_JEST } from './jobs';
import { RunLog } from './run-log';
import { Snapshot } from './snapshot';

type Kind = 'scenarios' | 'tests';

/** A new step file changes what a feature means, though no earlier run loaded it. */
const STEPS = /^features\/.*\.ts$/;

export interface RunnerOptions extends Pick<ChildOptions, 'isBackground' | 'isConfined'> {
  /** Without one, everything runs. */
  readonly cache?: RunCache;
  /** For the properties, in place of their usual seed. */
  readonly seed?: number;
  readonly jestCache?: string;
  /** For trials: makes the folder hold a snapshot. Their red results are remembered too. */
  readonly lay?: (snapshot: Snapshot) => void;
}

/** Runs specs in two guarded children, one for Cucumber and one for Jest, each started when first needed. */
export class SpecRunner {
  /** Every file of the project that a run has loaded. */
  readonly loaded = new Set<string>();
  private readonly guards: Record<Kind, Guard>;
  private readonly busy = { scenarios: 0, tests: 0 };
  private readonly begun = new WeakMap<Snapshot, Map<Exercise, Promise<Run>>>();
  private interruptions = 0;

  constructor(
    readonly root: string,
    private readonly options: RunnerOptions = {},
  ) {
    const env = options.seed === undefined ? {} : { KATA_SEED: String(options.seed) };
    const child = { ...options, env };
    this.guards = { scenarios: new Guard(root, child), tests: new Guard(root, child) };
  }

  /**
   * An exercise must have a scenario and a test; with none left it is not green. While Jest works
   * on it, Cucumber goes on to the `next`.
   */
  async exercise(
    exercise: Exercise,
    snapshot = new Snapshot(this.root),
    next?: Exercise,
  ): Promise<Result> {
    const scenarios = await this.scenariosOf(exercise, snapshot);
    const ranTests = scenarios.failures.length === 0;
    const running =
      ranTests && this.run('tests', specsOf(exercise, snapshot.paths).tests, snapshot);
    // Whoever asks for it hears of its failure.
    if (next && ranTests) this.scenariosOf(next, snapshot).catch(() => undefined);
    const tests = (await running) || NO_RUN;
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
    const goOn = scenarios.failures.length === 0;
    return resultOf(id, scenarios, goOn ? await this.run('tests', tests, snapshot) : NO_RUN);
  }

  /** The steps of a feature, by a dry run. */
  phrases(feature: string, snapshot: Snapshot): Promise<Outcome<Phrase[]>> {
    const task = ['phrases', feature, hashOfAll(snapshot, STEPS)];
    return remembered(this.options.cache, task, snapshot, async () => {
      this.options.lay?.(snapshot);
      const value = await this.guards.scenarios.run(PHRASES, { features: [feature] }, specLimits());
      return { value, scope: value.problem ? undefined : 'loaded', loaded: [feature] };
    });
  }

  /**
   * Makes the next run quick, above all if it is of the `likely` specs, and free of anything that
   * the last one left behind. It runs no exercise's code.
   */
  async warm(likely: SpecFiles): Promise<void> {
    const warmUp = async (
      guard: Guard,
      job: typeof WARM_JEST,
      files: readonly string[],
    ): Promise<void> => {
      const outcome = await guard.run(job, { files }, specLimits());
      if (outcome.problem || outcome.value) return;
      void guard.restart();
      await guard.run(job, { files }, specLimits());
    };
    await Promise.all([
      warmUp(this.guards.scenarios, WARM_CUCUMBER, likely.features),
      warmUp(this.guards.tests, WARM_JEST, likely.tests),
    ]);
  }

  /** Ends the run that is under way, which then throws `Interrupted`. */
  interrupt(): void {
    this.interruptions += 1;
    for (const kind of ['scenarios', 'tests'] as const)
      if (this.busy[kind] > 0) void this.guards[kind].restart();
  }

  async close(): Promise<void> {
    this.interruptions += 1;
    await Promise.all(Object.values(this.guards).map((guard) => guard.close()));
  }

  private scenariosOf(exercise: Exercise, snapshot: Snapshot): Promise<Run> {
    const begun = this.begun.get(snapshot) ?? new Map<Exercise, Promise<Run>>();
    const { features } = specsOf(exercise, snapshot.paths);
    const run =
      begun.get(exercise) ?? this.run('scenarios', features, snapshot, selectionOf(exercise));
    this.begun.set(snapshot, begun.set(exercise, run));
    return run;
  }

  private async run(
    kind: Kind,
    files: readonly string[],
    snapshot: Snapshot,
    selection: Selection = { given: [] },
  ): Promise<Run> {
    if (files.length === 0) return NO_RUN;
    const { cache, seed = process.env.KATA_SEED, jestCache, lay } = this.options;
    const task = [files, selection, kind === 'tests' ? seed : hashOfAll(snapshot, STEPS)];
    return remembered(cache, task, snapshot, async () => {
      lay?.(snapshot);
      const [log, guard, interruptions] = [new RunLog(), this.guards[kind], this.interruptions];
      this.busy[kind] += 1;
      const outcome = await (kind === 'scenarios'
        ? guard.run(SCENARIOS, { files, ...selection }, specLimits(), log)
        : guard.run(TESTS, { files, cacheDirectory: jestCache }, specLimits(), log));
      this.busy[kind] -= 1;
      if (this.interruptions !== interruptions) throw new Interrupted();

      const value = log.finish(files[0], outcome.problem);
      const loaded = [...new Set([...files, ...(outcome.problem ? [] : outcome.loaded)])];
      loaded.forEach((file) => this.loaded.add(file));
      const scope = scopeOf(value);
      const isKept = lay || (cache && scope === 'loaded' && isStillSo(this.root, snapshot));
      return { value, loaded, scope: isKept ? scope : undefined };
    });
  }
}

function scopeOf({ failures }: Run): Scope {
  if (failures.some(({ problem }) => problem.kind === 'stopped')) return 'moment';
  return failures.length > 0 ? 'code' : 'loaded';
}

export class Interrupted extends Error {}

function nothingToRun(file: string, noun: string): Run {
  const message = `${file} is missing or has no ${noun} left. "git restore ${file}" brings it back.`;
  const failure = { title: `No ${noun} to run`, at: { file }, problem: incomplete(message) };
  return { passed: 0, total: 1, failures: [{ ...failure, output: '' }] };
}
