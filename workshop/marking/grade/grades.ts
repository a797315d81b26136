// Where a class stands, as plain data.

import { Failure, failuresOf, isRed, Result } from '../../course/verdict';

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
  readonly hunts: readonly HuntMark[];
  /** Undefined if they wrote none. */
  readonly ownSpecs?: OwnSpecs;
  /** The ids of the exercises that the route had solved. */
  readonly given: readonly string[];
  /** The ids of those in the route that hold the model answer. */
  readonly copied: readonly string[];
  /** What the instructor should know about the submission as a whole. */
  readonly remark?: string;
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

/** Over all of their hunts. */
export function huntTotal({ hunts }: Grade, key: 'caught' | 'mistakes'): number {
  return hunts.reduce((sum, hunt) => sum + hunt[key], 0);
}

export function ownSpecsStatus({ ownSpecs }: Grade): 'none' | 'passed' | 'failed' {
  if (!ownSpecs) return 'none';
  return ownSpecs.failing.length === 0 ? 'passed' : 'failed';
}

export function wasRun({ results }: Grade): boolean {
  return results.some(({ status }) => status !== 'not-run');
}

/** The remarks, the likenesses, and each way in which the code hung, crashed or did not compile. */
export function notesOn({ remark, results, similar, hunts }: Grade): string[] {
  const notes = new Map<string, string>();
  for (const result of results) {
    for (const { problem } of failuresOf(result)) {
      const [reason] = problem.message.split('\n');
      if (['stopped', 'syntax'].includes(problem.kind) && !notes.has(reason))
        notes.set(reason, `${result.id}: ${reason}`);
    }
  }
  return [
    remark,
    ...notes.values(),
    ...similar.map((id) => `${id}: It is the model answer, but for names, comments or layout.`),
    ...hunts.map(({ remark }) => remark),
  ].filter((note) => note !== undefined);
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
