// What the guard and its child say to each other.

import { Problem } from '../course/verdict';

export interface Limits {
  /** For one scenario, one test or one puzzle. 0 turns both limits off. */
  readonly seconds: number;
  /** How much the child may grow during a job. */
  readonly megabytes: number;
}

export interface Request {
  /** The file whose `run` does the job. */
  readonly file: string;
  readonly input: unknown;
  readonly limits: Limits;
}

/** `isClean` says that the job has left nothing running, and that the child is fit for another. */
export type Report =
  | { readonly type: 'progress'; readonly value: unknown }
  /** From a confined child, whose parent keeps the time. */
  | { readonly type: 'clock'; readonly seconds: number }
  | { readonly type: 'printed'; readonly text: string }
  | {
      readonly type: 'returned';
      readonly value: unknown;
      readonly loaded: readonly string[];
      readonly isClean: boolean;
    }
  | { readonly type: 'threw'; readonly problem: Problem; readonly isClean: boolean }
  | {
      readonly type: 'stopped';
      readonly reason: 'time' | 'memory' | 'exit';
      readonly stack: string;
    };

/** Reports are lines of JSON on this file descriptor, written at once, so a hang loses none. */
export const REPORTS = 3;

/** A confined child has its TypeScript compiled over this one. */
export const COMPILER = 5;

/** Loading Jest or Cucumber on a cold, slow machine takes far longer than any one spec. */
export const LOADING_SECONDS = 30;

export type Outcome<Value> =
  | { readonly value: Value; readonly loaded: readonly string[]; readonly problem?: undefined }
  | { readonly problem: Problem };

export interface Listeners<Progress> {
  /** Hears what the job passes to `reportProgress`. */
  readonly onProgress?: (progress: Progress) => void;
  /** Hears the start of what the code prints. */
  readonly onPrint?: (text: string) => void;
}
