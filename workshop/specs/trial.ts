// The one way to run specs on anything but the project's files as they are.

import { randomUUID } from 'node:crypto';
import { addAbortListener } from 'node:events';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { onExit } from 'signal-exit';
import { Exercise, loadCourse } from '../course/course';
import { Selection, selectionOf, SpecFiles, specsOf } from '../course/specs';
import { readState } from '../course/state';
import { failuresOf, Result } from '../course/verdict';
import { readIfThere, remove } from '../shared/files';
import { SCRATCH } from '../guard/confinement';
import { closing, Guard } from '../guard/guard';
import { specLimits } from '../guard/limits';
import { Outcome } from '../guard/protocol';
import type { Phrase } from './cucumber/phrases';
import { PHRASES } from './jobs';
import { Sandbox } from './sandbox';
import { Files, projectFiles, Snapshot } from './snapshot';
import { Interrupted, RunnerOptions, SpecRunner } from './spec-runner';

/** A version of the project: as it is, or with the model answers, and then with some `files`. */
export interface Variant {
  readonly base: 'mine' | 'solved';
  readonly files?: Files;
  /** Ends the wait at once. A run that has begun goes on, and is remembered. */
  readonly signal?: AbortSignal;
}

export type Specs = Exercise | (Partial<SpecFiles> & { readonly selection?: Selection });
export type RunTrial = (trial: Variant & { readonly specs: Specs }) => Promise<Result>;

type Options = Omit<RunnerOptions, 'jestCache'>;

/**
 * What a result depends on. A green run tells what it `loaded`. A red one may have failed to load
 * a file, so all the `code` counts. One that was stopped may only have met a busy `moment`.
 */
type Scope = 'loaded' | 'code' | 'moment';

interface Found<Value> {
  readonly value: Value;
  readonly scope: Scope;
  readonly loaded: Iterable<string>;
}

const STEPS = /^features\/.*\.ts$/;
const CODE = /(?<!\.feature)$/;

/** Runs trials one at a time, in a sandbox and children that are made when first needed, and kept. */
export class Trials {
  private readonly inTurn = pLimit(1);
  private readonly moment = randomUUID();
  /** A child that outlived Ctrl-C would write Jest's cache into the folder again. */
  private readonly cancelOnExit = onExit(() => void this.close());
  private sandbox?: Sandbox;
  private runner?: SpecRunner;
  private isClosed = false;

  constructor(
    readonly root: string,
    private readonly options: Options = {},
  ) {}

  readonly trial: RunTrial = ({ specs, ...variant }) =>
    this.withSnapshot(variant, (snapshot) => {
      const isExercise = 'id' in specs;
      const chosen = isExercise
        ? { ...specsOf(specs, snapshot.paths), selection: selectionOf(specs) }
        : { features: [], tests: [], ...specs };
      const { seed = process.env.KATA_SEED, thorough } = this.options;
      // A new step file changes what a feature means, though no earlier run loaded it.
      const steps = chosen.features.length > 0 && hashOf(snapshot, STEPS);
      const task = [isExercise && specs.id, chosen, steps, seed, thorough];
      return this.remembered(task, [...chosen.features, ...chosen.tests], snapshot, async () => {
        const runner = this.runnerIn(this.folderWith(snapshot));
        runner.loaded.clear();
        const value = await (isExercise
          ? runner.exercise(specs, snapshot)
          : runner.specs('trial', chosen, snapshot, chosen.selection));
        return { value, scope: scopeOf(value), loaded: runner.loaded };
      });
    });

  /** The steps of a feature, by a dry run. */
  phrases(feature: string, variant: Variant): Promise<Outcome<Phrase[]>> {
    return this.withSnapshot(variant, (snapshot) =>
      this.remembered(
        ['phrases', feature, hashOf(snapshot, STEPS)],
        [feature],
        snapshot,
        async () => {
          const value = await closing(new Guard(this.folderWith(snapshot)), (guard) =>
            guard.run(PHRASES, { features: [feature] }, specLimits()),
          );
          return { value, scope: value.problem ? 'moment' : 'loaded', loaded: [] };
        },
      ),
    );
  }

  /** For other work than specs. The folder is always the same, and `work` must wait for no trial. */
  inFolder<T>(variant: Variant, work: (folder: string) => T | Promise<T>): Promise<T> {
    return this.withSnapshot(variant, (snapshot) => work(this.folderWith(snapshot)));
  }

  /** Ends the children, and any run under way. The next trial starts others. */
  async rest(): Promise<void> {
    const { runner } = this;
    this.runner = undefined;
    await runner?.close();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.rest();
    this.cancelOnExit();
    if (this.sandbox) remove(this.sandbox.root);
  }

  private withSnapshot<T>(
    { base, files, signal }: Variant,
    work: (snapshot: Snapshot) => T | Promise<T>,
  ): Promise<T> {
    const { root } = this;
    const done = this.inTurn(() => {
      signal?.throwIfAborted();
      if (this.isClosed) throw new Interrupted('The trial was called off.');
      const answers = base === 'solved' ? modelAnswers(root) : {};
      return work(new Snapshot(root, projectFiles(root), { ...answers, ...files }));
    });
    return new Promise((resolve, reject) => {
      const listener = signal && addAbortListener(signal, () => reject(signal.reason));
      void done.then(resolve, reject).finally(() => listener?.[Symbol.dispose]());
    });
  }

  private async remembered<Value>(
    task: unknown,
    specs: readonly string[],
    snapshot: Snapshot,
    find: () => Promise<Found<Value>>,
  ): Promise<Value> {
    const { cache } = this.options;
    const loaded = JSON.stringify(task);
    const code = `${loaded} ${hashOf(snapshot, CODE)}`;
    const tasks: Record<Scope, string> = { loaded, code, moment: `${code} ${this.moment}` };
    for (const each of Object.values(tasks)) {
      const value = cache?.recall<Value>(each, snapshot);
      if (value) return value;
    }
    const found = await find();
    cache?.remember(tasks[found.scope], snapshot, [...specs, ...found.loaded], found.value);
    return found.value;
  }

  private folderWith(snapshot: Snapshot): string {
    this.sandbox ??= new Sandbox(this.root, this.options.isConfined);
    this.sandbox.lay(snapshot);
    return this.sandbox.root;
  }

  private runnerIn(folder: string): SpecRunner {
    const options = { ...this.options, cache: undefined, jestCache: join(folder, SCRATCH, 'jest') };
    return (this.runner ??= new SpecRunner(folder, options));
  }
}

export function withTrials<T>(
  root: string,
  options: Options,
  work: (trials: Trials) => Promise<T>,
): Promise<T> {
  return closing(new Trials(root, options), work);
}

/** Does some work in a folder that has the model answers in place of the participant's code. */
export function inSolvedCourse<T>(root: string, work: (folder: string) => Promise<T>): Promise<T> {
  return withTrials(root, {}, (trials) => trials.inFolder({ base: 'solved' }, work));
}

/** Main has them in place already, and an assignment lacks some. */
function modelAnswers(root: string): Files {
  const answers = (readState(root) ? loadCourse(root).exercises : [])
    .map(({ source, solution }) => [source, readIfThere(root, solution)])
    .filter(([, answer]) => answer !== undefined);
  return Object.fromEntries(answers);
}

function hashOf(snapshot: Snapshot, pattern: RegExp): string {
  return snapshot.hashOf(snapshot.paths.filter((path) => pattern.test(path)));
}

function scopeOf(result: Result): Scope {
  const failures = failuresOf(result);
  if (failures.some(({ problem }) => problem.kind === 'stopped')) return 'moment';
  return failures.length > 0 ? 'code' : 'loaded';
}
