// What running specs finds out, as plain data.

export interface SourcePlace {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
  /** The function that is there. */
  readonly name?: string;
}

export interface Problem {
  /**
   * - todo: a starter's `NotImplemented`
   * - wrong: a result other than the expected one
   * - input: an `InputError`; error: any other exception
   * - syntax, export: the file does not load, or lacks a function
   * - stopped: the guard ended the run, or the code ended the process
   * - incomplete: the spec is skipped, focused, pending, undefined, malformed or missing
   */
  readonly kind:
    'todo' | 'wrong' | 'input' | 'error' | 'syntax' | 'export' | 'stopped' | 'incomplete';
  readonly message: string;
  /** The participant's own code, innermost call first. */
  readonly trace: readonly SourcePlace[];
  /** The `name` of the error that was thrown, such as `TypeError`. */
  readonly errorName?: string;
  /** What is wrong, if a spec knows it to be something other than a value. */
  readonly fault?:
    'wrong-shape' | 'not-an-input-error' | 'changed-argument' | 'kept-state' | 'missing-step';
  /** The name that the engine complains of, as compiled: a local `turn` may have become `turn2`. */
  readonly identifier?: string;
  /** A file that could not be imported, perhaps without its extension. */
  readonly missingFile?: string;
  /** The function that is not written, not exported, or has the `fault`. */
  readonly functionName?: string;
  /** For a wrong result: the two values, as they are shown. */
  readonly expected?: string;
  readonly actual?: string;
  /** Whether the message draws the two values as grids. */
  readonly isDrawn?: boolean;
  /** For an incomplete scenario: whether a step has no definition. */
  readonly isUndefinedStep?: boolean;
  /** For an undefined step: the question that offers the nearest wording. */
  readonly suggestion?: string;
  /** For a run that was stopped: why, if that is known. */
  readonly reason?: 'time' | 'memory' | 'exit';
  /** For an `InputError`: the place in the puzzle. */
  readonly place?: { readonly line: number; readonly column?: number };
}

/** A puzzle's two answers. They may be too large for a number. */
export interface Answers {
  readonly part1: string;
  readonly part2: string;
}

export interface Step {
  readonly text: string;
  /** The lines of its doc string or table. */
  readonly argument: readonly string[];
  readonly isDocString?: boolean;
  readonly line?: number;
  readonly definedAt?: SourcePlace;
}

/** What kind of thing a value is, and the same of some of its parts. */
export interface Shape {
  /** As `typeof` has it, or `null`, `Array`, `Map`, `Set`, `Grid`, `Promise` or `Generator`. */
  readonly kind: string;
  readonly shown: string;
  /** Of an array, a set or a map's values: the first member of each kind. */
  readonly members?: readonly Shape[];
  /** Of a plain object. */
  readonly fields?: Readonly<Record<string, Shape>>;
}

/** An export of `src/` that a scenario used. */
export interface Use extends SourcePlace {
  readonly name: string;
  /** What its latest call returned. Only the first failure of a run has this. */
  readonly returned?: Shape;
  /** Whether a call of it changed an array that it was given. */
  readonly changedArray?: boolean;
}

/** One scenario or one test. */
export interface Spec {
  readonly title: string;
  readonly at: SourcePlace;
  /** Scenarios only: the title before an outline's placeholders are filled in, and the steps. */
  readonly scenario?: string;
  readonly steps?: readonly Step[];
}

export interface Failure extends Spec {
  readonly problem: Problem;
  readonly failedStep?: number;
  /** The run ended outside any spec, as when a step file does not load. */
  readonly isOutsideSpecs?: boolean;
  /** The participant wrote it. */
  readonly isOwn?: boolean;
  /** What it used of `src/`, latest first. */
  readonly used?: readonly Use[];
  /** What the participant's code printed. */
  readonly output: string;
}

/** One run of Cucumber or of Jest. `total` includes any specs that a timeout left unrun. */
export interface Run {
  readonly passed: number;
  readonly total: number;
  readonly failures: readonly Failure[];
  /** Tests that ended without an error and without checking anything. They are not in `passed`. */
  readonly hollow?: readonly Spec[];
}

export const NO_RUN: Run = { passed: 0, total: 0, failures: [] };

export type Status = 'passed' | 'todo' | 'failed' | 'not-run';

export interface Result {
  readonly id: string;
  readonly status: Status;
  readonly scenarios: Run;
  readonly tests: Run;
}

export interface Verdict {
  readonly exercises: readonly Result[];
  /** The specs that belong to no exercise. */
  readonly others: Result;
  /** The ids of the exercises that are the participant's. Without any, the whole course counts. */
  readonly route?: readonly string[];
}

export function incomplete(message: string): Problem {
  return { kind: 'incomplete', message, trace: [] };
}

export function resultOf(id: string, scenarios: Run, tests: Run): Result {
  const [first] = failuresOf({ scenarios, tests });
  const status = !first ? 'passed' : first.problem.kind === 'todo' ? 'todo' : 'failed';
  return { id, status, scenarios, tests };
}

export function notRun(id: string): Result {
  return { id, status: 'not-run', scenarios: NO_RUN, tests: NO_RUN };
}

/** The participant's own come first. */
export function failuresOf({ scenarios, tests }: Pick<Result, 'scenarios' | 'tests'>): Failure[] {
  const all = [...scenarios.failures, ...tests.failures];
  return [...all.filter(({ isOwn }) => isOwn), ...all.filter(({ isOwn }) => !isOwn)];
}

export function isRed({ status }: Result): boolean {
  return status === 'todo' || status === 'failed';
}

/** The results that count as progress: those of the route. */
export function onRoute({ exercises, route = [] }: Verdict): Result[] {
  return exercises.filter(({ id }) => route.length === 0 || route.includes(id));
}

/** The first exercise that ran and is not green. */
export function currentOf(verdict: Verdict): Result | undefined {
  return verdict.exercises.find(isRed);
}

/** The one red result to show: the current exercise, unless only another spec is their own. */
export function headlineOf(verdict: Verdict): Result | undefined {
  const [current, { others }] = [currentOf(verdict), verdict];
  if (!isRed(others)) return current;
  const isOwn = (result: Result): boolean => failuresOf(result)[0].isOwn === true;
  if (!current || isOwn(current)) return current ?? others;
  return isOwn(others) || (current.status === 'todo' && others.status === 'failed')
    ? others
    : current;
}

/** The shape that `test --json` and `watch --json` print. It may gain keys, and never lose one. */
export function verdictJson(verdict: Verdict, more: object = {}): string {
  return JSON.stringify({
    current: currentOf(verdict)?.id ?? null,
    exercises: verdict.exercises.map(({ id, status }) => ({ id, status })),
    others: verdict.others.status,
    ...more,
  });
}
