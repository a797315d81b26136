// Where a class stands, as plain data.

import { Failure, failuresOf, isRed, Result } from '../../course/verdict';
import { isWithin, Shape } from './likeness';

export interface Grade {
  readonly name: string;
  /** One for each exercise of the course. */
  readonly results: readonly Result[];
  /** The ids of the exercises that the mark is out of. */
  readonly route: readonly string[];
  /** The mark: those of the route that are green, and do not hold the model answer. */
  readonly own: readonly string[];
  /** Those of `own` that are the model answer with other names, comments or layout. */
  readonly similar: readonly string[];
  /** Those that do better with the model answers in the earlier files, and are marked so. */
  readonly helped: readonly string[];
  /** The code to compare with the classmates': all of it, and each exercise that is their own. */
  readonly written?: { readonly whole: Shape; readonly exercises: ReadonlyMap<string, Shape> };
  readonly classmates?: readonly Twin[];
  readonly hunts: readonly HuntMark[];
  /** Undefined if they wrote none. */
  readonly ownSpecs?: OwnSpecs;
  /** The ids of the exercises that the route had solved. */
  readonly given: readonly string[];
  /** The ids of those in the route that hold the model answer. */
  readonly copied: readonly string[];
  /** What else the instructor should know. */
  readonly remarks: readonly string[];
}

/** Another submission, and the exercises for which it has the same code. */
export interface Twin {
  readonly name: string;
  readonly exercises: readonly string[];
}

export interface Tally {
  readonly passed: number;
  readonly total: number;
}

export interface HuntMark {
  readonly id: string;
  readonly caught: number;
  readonly mistakes: number;
  readonly remark?: string;
}

export interface OwnSpecs {
  readonly files: readonly string[];
  /** The titles of those that fail on their own code, or that assert nothing. */
  readonly failing: readonly string[];
}

/** The first failure of someone's current exercise, and everyone who has the same one. */
export interface Obstacle {
  readonly exercise: string;
  readonly failure: Failure;
  readonly names: readonly string[];
}

export function passedIn({ results }: Grade): number {
  return results.filter(({ status }) => status === 'passed').length;
}

/** Scenarios and tests alike. */
export function specsIn({ scenarios, tests }: Result): Tally {
  return { passed: scenarios.passed + tests.passed, total: scenarios.total + tests.total };
}

/** The specs of the route, for partial credit. Those that a model answer passes earn none. */
export function creditOf({ results, route, copied }: Grade): Tally {
  const marked = results.filter(({ id }) => route.includes(id));
  const sum = (some: readonly Result[], key: keyof Tally): number =>
    some.reduce((total, result) => total + specsIn(result)[key], 0);
  const own = marked.filter(({ id }) => !copied.includes(id));
  return { passed: sum(own, 'passed'), total: sum(marked, 'total') };
}

/** Over all of their hunts. */
export function huntTotal({ hunts }: Grade, key: 'caught' | 'mistakes'): number {
  return hunts.reduce((sum, hunt) => sum + hunt[key], 0);
}

export function wasRun({ results }: Grade): boolean {
  return results.some(({ status }) => status !== 'not-run');
}

/** Tells each grade which of the others have the same code for an exercise. */
export function withClassmates(grades: readonly Grade[]): Grade[] {
  return grades.map((grade) => ({
    ...grade,
    classmates: grades.filter((other) => other !== grade).flatMap((other) => twinOf(grade, other)),
  }));
}

function twinOf({ written: ours }: Grade, { name, written: theirs }: Grade): Twin[] {
  if (!ours || !theirs) return [];
  const exercises = [...ours.exercises]
    .filter(([id, shape]) => {
      const other = theirs.exercises.get(id);
      return other && (isWithin(shape, theirs.whole) || isWithin(other, ours.whole));
    })
    .map(([id]) => id);
  return exercises.length > 0 ? [{ name, exercises }] : [];
}

/** The remarks, the likenesses, and each way in which the code hung, crashed or did not compile. */
export function notesOn(grade: Grade): string[] {
  const { remarks, results, similar, helped, classmates = [], hunts } = grade;
  const notes = new Map<string, string>();
  for (const result of results) {
    for (const { problem } of failuresOf(result)) {
      const [reason] = problem.message.split('\n');
      if (['stopped', 'syntax'].includes(problem.kind) && !notes.has(reason))
        notes.set(reason, `${result.id}: ${reason}`);
    }
  }
  return [
    ...remarks,
    ...notes.values(),
    ...helped.map(
      (id) =>
        `${id}: It is marked with model answers in the earlier files, where it does better than with theirs.`,
    ),
    ...similar.map((id) => `${id}: It is the model answer, but for names, comments or layout.`),
    ...twinNotes(classmates),
    ...hunts.map(({ remark }) => remark),
  ].filter((note) => note !== undefined);
}

/** One for each exercise, however many classmates have it. */
function twinNotes(twins: readonly Twin[]): string[] {
  return [...new Set(twins.flatMap(({ exercises }) => exercises))].sort().map((id) => {
    const names = new Set(
      twins.filter(({ exercises }) => exercises.includes(id)).map(({ name }) => name),
    );
    return `${id}: ${[...names].join(', ')} ${names.size === 1 ? 'has' : 'have'} the same code, but for names, comments or layout.`;
  });
}

/** Those that stop the most people come first; among equals, the earlier exercise. */
export function obstaclesOf(grades: readonly Grade[]): Obstacle[] {
  const obstacles = new Map<string, Obstacle>();
  for (const { name, results, route } of grades) {
    const current = results.find((result) => isRed(result) && route.includes(result.id));
    if (!current) continue;
    const [failure] = failuresOf(current);
    const key = JSON.stringify([failure.at, failure.title]);
    const names = [...(obstacles.get(key)?.names ?? []), name];
    obstacles.set(key, { exercise: current.id, failure, names });
  }
  const place = ({ exercise }: Obstacle): number =>
    grades[0].results.findIndex(({ id }) => id === exercise);
  return [...obstacles.values()].sort(
    (a, b) => b.names.length - a.names.length || place(a) - place(b),
  );
}
