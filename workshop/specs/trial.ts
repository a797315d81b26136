// The one way to run specs on anything but the project's files as they are.

import { addAbortListener } from 'node:events';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { onExit } from 'signal-exit';
import { Exercise, loadCourse } from '../course/course';
import { Selection, SpecFiles } from '../course/specs';
import { readState } from '../course/state';
import { Result } from '../course/verdict';
import { readIfThere } from '../shared/files';
import { SCRATCH } from '../guard/confinement';
import { closing } from '../guard/guard';
import { Outcome } from '../guard/protocol';
import type { Phrase } from './cucumber/phrases';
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

type Options = Omit<RunnerOptions, 'jestCache' | 'lay'>;

/** Runs trials one at a time, in a sandbox and children that are kept from one to the next. */
export class Trials {
  private readonly inTurn = pLimit(1);
  /** A child that outlived Ctrl-C would write Jest's cache into the folder again. */
  private readonly cancelOnExit = onExit(() => void this.close());
  private readonly sandbox: Sandbox;
  private started?: SpecRunner;
  private isClosed = false;

  constructor(
    readonly root: string,
    private readonly options: Options = {},
  ) {
    this.sandbox = new Sandbox(root, options.isConfined);
  }

  readonly trial: RunTrial = ({ specs, ...variant }) =>
    this.withSnapshot(variant, (snapshot) =>
      'id' in specs
        ? this.runner.exercise(specs, snapshot)
        : this.runner.specs(
            'trial',
            { features: [], tests: [], ...specs },
            snapshot,
            specs.selection,
          ),
    );

  phrases(feature: string, variant: Variant): Promise<Outcome<Phrase[]>> {
    return this.withSnapshot(variant, (snapshot) => this.runner.phrases(feature, snapshot));
  }

  /** For other work than specs. The folder is always the same, and `work` must wait for no trial. */
  inFolder<T>(variant: Variant, work: (folder: string) => T | Promise<T>): Promise<T> {
    return this.withSnapshot(variant, (snapshot) => work(this.sandbox.lay(snapshot)));
  }

  /** Ends the children, and any run under way. The next trial starts others. */
  async rest(): Promise<void> {
    const runner = this.started;
    this.started = undefined;
    await runner?.close();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.rest();
    this.cancelOnExit();
    this.sandbox.remove();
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

  private get runner(): SpecRunner {
    const { options, sandbox } = this;
    return (this.started ??= new SpecRunner(sandbox.root, {
      ...options,
      jestCache: join(sandbox.root, SCRATCH, 'jest'),
      lay: (snapshot) => sandbox.lay(snapshot),
    }));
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
