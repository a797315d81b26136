// What a hunt finds, and where an exercise that is driven test first stands, as plain data.

import { Mistake } from '../../course/mistakes';
import { Failure, Result } from '../../course/verdict';

export interface Unreadable {
  readonly kind: 'unreadable';
  readonly reason: string;
  /** Its only flaw is that it has no example yet. */
  readonly isBlank?: boolean;
}

/** Why a participant's examples cannot be tried on the mistakes. */
export type Mend =
  | Unreadable
  | { readonly kind: 'cannot-run'; readonly failure: Failure }
  /** Some fail on the model answer, and `failure` is the first. */
  | {
      readonly kind: 'wrong';
      readonly failure: Failure;
      readonly wrong: number;
      readonly examples: number;
    };

export interface Score {
  readonly kind: 'score';
  readonly examples: number;
  /** Each with the examples that fail on it. */
  readonly caught: { readonly mistake: Mistake; readonly by: readonly Failure[] }[];
  readonly survivors: Mistake[];
}

export type Hunt = Mend | Score;

/** What the next example could be about. */
export interface Lead {
  readonly rule?: string;
  readonly unwritten?: string;
  /** The function that it is about, if that is known. */
  readonly functionName?: string;
  readonly clue?: string;
  /** Their code fails no hidden scenario, so the example is only to catch a known mistake. */
  readonly mayPass: boolean;
  /** The lines of the steps that it needs, with blanks, and of some values for the blanks. */
  readonly steps: readonly string[];
  readonly legend: readonly string[];
  /** The lines of the course's own example, for someone who is stuck. */
  readonly example: readonly string[];
  /** Where that is in the feature. */
  readonly line?: number;
}

export type Move =
  | Mend
  | { readonly kind: 'red'; readonly result: Result }
  /** The examples pass, and what comes next is still being worked out. */
  | { readonly kind: 'green'; readonly examples: number }
  | { readonly kind: 'write'; readonly examples: number; readonly lead: Lead }
  /** The course's specs have run. */
  | { readonly kind: 'missed'; readonly result: Result }
  | { readonly kind: 'done'; readonly result: Result };

export interface Standing {
  readonly move: Move;
  /** Undefined while the mistakes are being tried, and if the examples are not fit to try. */
  readonly caught?: number;
  readonly mistakes: number;
  /** Those of their two files that have an example. */
  readonly files: readonly string[];
}

const BEATS: Record<Move['kind'], string> = {
  unreadable: 'mend-example',
  'cannot-run': 'mend-example',
  wrong: 'mend-example',
  red: 'make-it-pass',
  green: 'write-example',
  write: 'write-example',
  missed: 'make-it-pass',
  done: 'done',
};

/** The shape that `drive --json` prints. It may gain keys, and never lose one. */
export function standingJson(exercise: string, { move, caught = 0, mistakes }: Standing): string {
  const customer = 'result' in move && move.kind !== 'red' ? move.result.status : 'not-run';
  return JSON.stringify({ exercise, beat: BEATS[move.kind], caught, mistakes, customer });
}
