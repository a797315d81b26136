// What the guard and its child say to each other.

import type { Failure, Problem, Spec } from '../course/verdict';

/** The work that a child can do. Each is a file in jobs/ that exports `run`. */
export interface Jobs {
  scenarios: typeof import('./jobs/scenarios');
  tests: typeof import('./jobs/tests');
  steps: typeof import('./jobs/steps');
  phrases: typeof import('./jobs/phrases');
  solve: typeof import('./jobs/solve');
  layer: typeof import('./jobs/layer');
  types: typeof import('./jobs/types');
  warm: typeof import('./jobs/warm');
}

export type JobName = keyof Jobs;
export type JobInput<Name extends JobName> = Parameters<Jobs[Name]['run']>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<Jobs[Name]['run']>>;

export interface Limits {
  /** For one scenario, one test or one puzzle. 0 turns both limits off. */
  readonly seconds: number;
  /** How much the child may grow during a job. */
  readonly megabytes: number;
}

export interface Request {
  readonly job: JobName;
  readonly input: unknown;
  readonly limits: Limits;
}

export type SpecEnding = Pick<Failure, 'problem' | 'failedStep' | 'used'>;

export type Progress =
  | { readonly type: 'planned'; readonly specs: number }
  | { readonly type: 'began'; readonly spec: Spec }
  | { readonly type: 'ended'; readonly failure?: SpecEnding }
  | { readonly type: 'printed'; readonly text: string };

export type Report =
  | Progress
  | { readonly type: 'returned'; readonly value: unknown; readonly loaded: readonly string[] }
  | { readonly type: 'threw'; readonly problem: Problem }
  | {
      readonly type: 'stopped';
      readonly reason: 'time' | 'memory' | 'exit';
      readonly stack: string;
    };

/** Reports are lines of JSON on this file descriptor, written at once, so a hang loses none. */
export const REPORTS = 3;
